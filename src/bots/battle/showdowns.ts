import { possibleChallengers } from '../../rules/battle/showdown/challenge';
import { reelingBoss } from '../../rules/battle/showdown/guard';
import type { ShowdownMove } from '../../rules/battle/showdown/state';
import { lowestBy } from '../../rules/core/numbers';
import { pickOne, streamOf, type Random } from '../../rules/core/random';
import { copyState } from '../../rules/duel/copyState';
import { applyCommand, legalPlays, refusalOf } from '../../rules/duel/duel';
import type { Duel, DuelCommand } from '../../rules/duel/state';
import { isAlive } from '../../rules/effects/combatant';
import { promiseOf, turnsFrom, type Line } from '../../rules/showdown/search';
import { breakablePowers, duelOf } from '../../rules/showdown/showdown';
import { withGuessedFuture } from '../duel/planTurn';
import { potionUses } from '../potions/duelPotions';
import { ifLegal, type Policy } from './policy';

/** The share of its HP that a hero needs to risk a challenge. */
const FIT_ABOVE = 0.45;
/** In points of damage dealt. */
const WORTH = { victory: 1000, hp: 0.1 };

/** Sends the healthiest hero who is fit for it. */
export const challenge: Policy = (battle) => {
  if (!reelingBoss(battle) || battle.state.guard.challengerId !== null) return undefined;
  const fit = possibleChallengers(battle).filter(({ hp, maxHp }) => hp > maxHp * FIT_ABOVE);
  const hero = lowestBy(fit, ({ hp, maxHp }) => -hp / maxHp);
  return hero && ifLegal(battle, { type: 'challenge', unitId: hero.id });
};

/** Runs a policy for everyone but a hero who is on the way to a challenge. */
export function sparingChallenger(policy: Policy): Policy {
  return (battle) => {
    const command = policy(battle);
    const isRecall = command?.type === 'move' && command.unitId === battle.state.guard.challengerId;
    return isRecall ? undefined : command;
  };
}

function worthOf({ duel }: Line): number {
  const { hero, result } = duel.state;
  if (!isAlive(hero)) return -WORTH.victory;
  return (result === 'won' ? WORTH.victory : promiseOf(duel)) + hero.hp * WORTH.hp;
}

function moveOf(command: DuelCommand | undefined): ShowdownMove {
  if (command?.type === 'usePotion') return { type: 'usePotion', pocket: command.pocket };
  const namesCard = command?.type === 'play' || command?.type === 'choose';
  return namesCard ? { type: command.type, cardId: command.cardId } : { type: 'endTurn' };
}

function showdownPolicy(
  choose: (duel: Duel) => DuelCommand | undefined,
  choosePower: (powerIds: readonly string[]) => string | undefined = ([first]) => first,
): Policy {
  return (battle) => {
    const { showdown } = battle.state;
    if (!showdown) return undefined;
    const duel = duelOf(battle, showdown);
    const { result } = duel.state;
    const [answer] = duel.state.piles.choice ? legalPlays(duel) : [];
    if (!result) return { type: 'showdownMove', move: moveOf(choose(duel) ?? answer) };
    const offered = result === 'won' ? breakablePowers(battle, showdown) : [];
    return { type: 'endShowdown', powerId: (offered.length > 0 && choosePower(offered)) || null };
  };
}

function winsAfter(before: Duel, command: DuelCommand): boolean {
  const duel = { ...before, state: copyState(before.state), log: [] };
  applyCommand(duel, command);
  return turnsFrom(duel).some((line) => line.duel.state.result === 'won');
}

/** Looks one turn ahead, without knowing what it will draw. A potion is spent to turn a loss. */
function planOf(duel: Duel): DuelCommand[] {
  const guessed = withGuessedFuture(duel, streamOf(duel.setup.seed, 'bot', duel.state.turn));
  const best = lowestBy(turnsFrom(guessed), (line) => -worthOf(line));
  const isLost = best?.duel.state.result === 'lost';
  const rescue = isLost && potionUses(duel).find((use) => winsAfter(guessed, use));
  return rescue ? [rescue] : [...(best?.commands ?? [])];
}

/** Follows its plan, and thinks again when it sees a card that it did not hold. */
export function fightShowdown(): Policy {
  let plan: DuelCommand[] = [];
  let knownIds: readonly number[] = [];
  return showdownPolicy((duel) => {
    const { hand, choice } = duel.state.piles;
    const [next] = plan;
    const isForeseen =
      duel.log.length > 0 && !choice && hand.every(({ id }) => knownIds.includes(id));
    if (!next || !isForeseen || refusalOf(duel, next)) plan = planOf(duel);
    knownIds = hand.map(({ id }) => id);
    return plan.shift();
  });
}

export const fightShowdownLeftToRight: Policy = showdownPolicy((duel) => legalPlays(duel)[0]);

export function fightShowdownAtRandom(random: Random): Policy {
  return showdownPolicy(
    (duel) => pickOne(random, [...legalPlays(duel), ...potionUses(duel), undefined]),
    (powerIds) => pickOne(random, powerIds),
  );
}
