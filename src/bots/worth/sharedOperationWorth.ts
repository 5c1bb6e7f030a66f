import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { sumOf } from '../../rules/core/numbers';
import { totalOf } from '../../rules/effects/amounts';
import { attackBonusOf, STATUS_RULES, statusesWith } from '../../rules/effects/statuses';
import type { Operation, SharedName } from '../../rules/effects/vocabulary';
import { attackersOf, menaceOf } from '../battle/threats';
import { LASTING_TURNS } from '../drafting/company';
import { countOf, POWER_TURNS, USUAL_BUILD, usualAmount } from '../duel/build';
import { CARD_OPERATION_WORTH } from './cardOperationWorth';
import { blowWorth, frailtyOf, harmWorth, MAJOR_PLAY, missingPoints, toPoints } from './play';
import { STACK_OPERATION_WORTH } from './stackOperationWorth';
import { statusWorthOf } from './statusWorth';
import type { WorthRules } from './worthRule';
import { RESOURCE_OPERATION_WORTH } from './resourceOperationWorth';

export const ENERGY_POINTS = 6;
/** For one point of block, and of the hero's HP, in a duel. */
export const DUEL_POINTS = { block: 1.4, hp: 1.7 };

const TICKING = statusesWith('tickDamagePerStack');

function hitsOf({ hits = 1, hitsPer }: Operation<'attack'>, build = USUAL_BUILD): number {
  return hitsPer ? countOf(hitsPer, build) : hits;
}

export const SHARED_OPERATION_WORTH: WorthRules<SharedName> = {
  ...CARD_OPERATION_WORTH,
  // Only enemies use these.
  meddle: { usual: () => 0 },
  unmeddle: { usual: () => 0 },
  ...STACK_OPERATION_WORTH,
  ...RESOURCE_OPERATION_WORTH,
  attack: {
    usual: (operation, company) => usualAmount(operation, company) * hitsOf(operation, company),
    onEnemy(operation, play, enemy) {
      const { battle, cast } = play;
      const each = totalOf(operation, cast, battle) + attackBonusOf(cast.source.statuses);
      return blowWorth(play, enemy, each * hitsOf(operation), battle.attackType(cast.source));
    },
  },
  damage: {
    usual: (operation, company) =>
      usualAmount(operation, company) * (operation.to === 'self' ? -1 : 1),
    inDuel: (operation, build) =>
      usualAmount(operation, build) * (operation.to === 'self' ? -DUEL_POINTS.hp : 1),
    onEnemy(operation, play, enemy) {
      const amount = totalOf(operation, play.cast, play.battle);
      return blowWorth(play, enemy, amount, operation.type ?? 'true');
    },
    onHero: ({ amount }, _, hero) => -amount * frailtyOf(hero),
  },
  block: {
    usual: usualAmount,
    inDuel: (operation, build) => usualAmount(operation, build) * DUEL_POINTS.block,
    onHero(operation, play, hero) {
      const { battle, cast } = play;
      const menace = sumOf(attackersOf(battle, hero), (enemy) => menaceOf(battle, enemy, hero));
      const coming = (menace * battle.state.turnTicksLeft) / TICKS_PER_SECOND - hero.block;
      const saved = Math.min(totalOf(operation, cast, battle), toPoints(play, coming));
      return Math.max(0, saved) * frailtyOf(hero) * frailtyOf(hero);
    },
  },
  heal: {
    usual: (operation, company) => usualAmount(operation, company) * 1.5,
    inDuel: (operation, build) => usualAmount(operation, build) * DUEL_POINTS.hp,
    onHero(operation, play, hero) {
      const amount = totalOf(operation, play.cast, play.battle);
      return Math.min(amount, missingPoints(play, hero)) * 1.6 * frailtyOf(hero);
    },
  },
  status: {
    usual(operation, company) {
      const { healingDealtPerStack } = STATUS_RULES[operation.status];
      const uses = healingDealtPerStack ? LASTING_TURNS * (0.5 + company.heal / 2) : 1;
      return usualAmount(operation, company) * statusWorthOf(operation.status).usual * uses;
    },
    inDuel(operation, build) {
      const { attackPerStack, takenPerStack, healingDealtPerStack } =
        STATUS_RULES[operation.status];
      const uses =
        (attackPerStack || takenPerStack ? build.hits : 1) *
        (healingDealtPerStack ? build.heal : 1);
      return usualAmount(operation, build) * statusWorthOf(operation.status).inDuel * uses;
    },
    onEnemy(operation, play, enemy) {
      const stacks = totalOf(operation, play.cast, play.battle);
      const { tickDamagePerStack, flareDamagePerStack } = STATUS_RULES[operation.status];
      const tick = tickDamagePerStack ?? flareDamagePerStack;
      // It loses a stack at each tick.
      if (tick) return harmWorth(play, enemy, (tick * stacks * (stacks + 1)) / 2);
      const fresh = Math.min(toPoints(play, enemy.hp) / 4, 4 * stacks);
      return fresh / (1 + enemy.statuses[operation.status]);
    },
    onHero: ({ amount, status }) => amount * statusWorthOf(status).onHero,
  },
  secondWind: { usual: ({ percent }) => percent / 2 },
  cleanse: {
    usual: () => 1,
    onHero: (_, __, hero) => sumOf(TICKING, ({ status, value }) => hero.statuses[status] * value),
  },
  draw: {
    usual: (operation, company) => usualAmount(operation, company) * 1.8,
    inDuel: (operation, build) => usualAmount(operation, build) * 2.2,
    onBattle: ({ amount }) => amount,
  },
  energy: {
    usual: ({ amount }) => amount * ENERGY_POINTS,
    onBattle: ({ amount }) => amount * 5,
  },
  power: {
    usual: ({ perks }, company, nested) => LASTING_TURNS * nested.perks(perks, company),
    inDuel: ({ perks }, build, nested) => POWER_TURNS * nested.perks(perks, build),
    onBattle: () => MAJOR_PLAY,
  },
};
