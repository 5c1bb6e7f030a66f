import type { Battle } from '../../rules/battle/battle';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { armourOf } from '../../rules/battle/combat/qualities';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import type { Aiming } from '../../rules/battle/commands';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { resolveAim } from '../../rules/battle/orders/aiming';
import { standingHeroes } from '../../rules/battle/party';
import { positionOf, type Enemy, type HeroUnit, type Unit } from '../../rules/battle/units';
import { aimOf } from '../../rules/cards/card';
import { TILE_UNITS } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { holds } from '../../rules/effects/conditions';
import { computeDamage } from '../../rules/effects/damage';
import type { Cast } from '../../rules/effects/host';
import { reachOf } from '../../rules/effects/operationRule';
import { totalOf } from '../../rules/effects/sharedOperations';
import type { Status } from '../../rules/effects/statuses';
import type { Operation } from '../../rules/effects/vocabulary';
import { bestOf } from './policy';
import { attackersOf, menaceOf, urgencyOf } from './threats';

/** Worth is in points of printed damage, so a basic attack that all lands is worth about 6. */
const WORTH = {
  lasting: 12,
  stance: 10,
  energy: 5,
  draw: 1,
  hindrance: 1.1,
  /** What the party deals to one enemy while a curse lasts. */
  mostExposed: 30,
  kill: 1.25,
  heal: 1.6,
};
const STATUS_WORTH: Partial<Record<Status, number>> = {
  strength: 5,
  thorns: 2,
  dodge: 2,
  focus: 5,
};

/** Only so many of the enemies nearest their goal are considered as targets. */
const FOREMOST = 8;
/** In tiles from its goal: beyond this an enemy is left to the towers, unless energy is going spare. */
const DISTANT = 7;
const DISTANT_SHARE = 0.6;
/** With fewer than this, a hero does more by fighting than by serving the towers. */
const FEW_TOWERS = 2;

type FieldCast = Cast<Unit>;

const ANY_CARD: FieldCast['origin'] = { kind: 'card', id: '' };

function printed(battle: Battle, { source }: FieldCast, amount: number): number {
  return (amount * 100) / battle.scale(source, 'damage');
}

function harmWorth(battle: Battle, cast: FieldCast, enemy: Enemy, points: number): number {
  const left = printed(battle, cast, enemy.hp);
  const nearness = enemy.toGoal > DISTANT * TILE_UNITS ? DISTANT_SHARE : 1;
  return (points >= left ? left * WORTH.kill : points) * urgencyOf(battle, enemy) * nearness;
}

function worthOnEnemy(battle: Battle, cast: FieldCast, operation: Operation, enemy: Enemy): number {
  const armoured = (points: number, type = battle.attackType(cast.source)): number =>
    computeDamage(points, type, armourOf(battle, enemy), []);
  const harm = (points: number): number => harmWorth(battle, cast, enemy, points);
  switch (operation.op) {
    case 'attack': {
      const each = totalOf(operation, cast, battle) + cast.source.statuses.strength;
      return harm(armoured(each * (operation.hits ?? 1)));
    }
    case 'damage':
      return harm(armoured(totalOf(operation, cast, battle), operation.type ?? 'true'));
    case 'status': {
      const stacks = totalOf(operation, cast, battle);
      if (operation.status === 'poison') return harm((stacks * (stacks + 1)) / 2);
      return (
        Math.min(printed(battle, cast, enemy.hp) / 4, 4 * stacks) /
        (1 + enemy.statuses[operation.status])
      );
    }
    case 'buff': {
      const { armour = 0, damageTaken = 0 } = operation.modifiers;
      const percent = damageTaken + Math.min(-armour, armourOf(battle, enemy).armour);
      const exposed = Math.min(printed(battle, cast, enemy.hp), WORTH.mostExposed);
      return harm(WORTH.hindrance + (exposed * percent) / 100);
    }
    case 'zone':
      return harm(operation.effects ? operation.seconds : WORTH.hindrance);
    case 'strike':
    case 'slay':
    case 'telegraph':
      return harm(WORTH.lasting);
    default:
      return harm(WORTH.hindrance) + printed(battle, cast, enemy.hp) / 20;
  }
}

/** A stance goes to a hero who has none, if it takes away no splash and has towers to serve. */
function suits({ state }: Battle, operation: Operation<'stance'>, hero: HeroUnit): boolean {
  if (operation.modifiers.towerDamage && state.towers.length < FEW_TOWERS) return false;
  return hero.stance === null && !(operation.single && hero.modifiers.splash);
}

function worthOnHero(
  battle: Battle,
  cast: FieldCast,
  operation: Operation,
  hero: HeroUnit,
): number {
  const frailty = 2 - hero.hp / hero.maxHp;
  const missing = printed(battle, cast, hero.maxHp - hero.hp);
  switch (operation.op) {
    case 'block': {
      const menace = sumOf(attackersOf(battle, hero), (enemy) => menaceOf(battle, enemy, hero));
      const coming = (menace * battle.state.turnTicksLeft) / TICKS_PER_SECOND - hero.block;
      const saved = Math.min(totalOf(operation, cast, battle), printed(battle, cast, coming));
      return Math.max(0, saved) * frailty * frailty;
    }
    case 'heal':
      return Math.min(totalOf(operation, cast, battle), missing) * WORTH.heal * frailty;
    case 'healPercent':
      return (
        Math.min(printed(battle, cast, (hero.maxHp * operation.percent) / 100), missing) * frailty
      );
    case 'damage':
      return -operation.amount * frailty;
    case 'cleanse':
      return hero.statuses.poison;
    case 'status':
      return operation.amount * (STATUS_WORTH[operation.status] ?? 0);
    case 'stance':
      return suits(battle, operation, hero) ? WORTH.stance + hero.stats.attack / 100 : 0;
    default:
      return hero.targetId === null ? 0 : WORTH.energy;
  }
}

function recipients(battle: Battle, cast: FieldCast, operation: Operation): readonly Unit[] {
  const reach = reachOf(FIELD_GLOSSARY, operation);
  const radius = 'radius' in operation ? operation.radius : undefined;
  switch (reach) {
    case 'self':
      return [cast.source];
    case 'ally':
      return [cast.ally ?? cast.source];
    case 'target':
      return cast.target ? [cast.target] : [];
    case 'randomFoe':
      return battle.group(cast, 'aoe').slice(0, 1);
    default:
      return battle.group(cast, reach === 'ground' ? 'splash' : reach, radius);
  }
}

function worthOf(battle: Battle, cast: FieldCast, operation: Operation): number {
  const { state } = battle;
  if (!holds(operation.when, cast, battle)) return 0;
  switch (operation.op) {
    case 'power':
      return WORTH.lasting;
    case 'energy':
    case 'draw':
      return operation.amount * WORTH[operation.op];
    case 'regroup':
      return -WORTH.energy;
    case 'towerBuff':
      return state.towers.filter((tower) => tower.targetId !== null).length * 2 * WORTH.hindrance;
    case 'blockade':
    case 'detour':
      return (
        livingEnemies(battle).filter((enemy) => enemy.toGoal > DISTANT * TILE_UNITS).length / 2
      );
    case 'muster':
      return battle.group(cast, 'splash').length > 0 ? WORTH.stance : 0;
    default:
      return sumOf(recipients(battle, cast, operation), (unit) => {
        if (unit.kind === 'enemy') return worthOnEnemy(battle, cast, operation, unit);
        return unit.kind === 'hero' ? worthOnHero(battle, cast, operation, unit) : 0;
      });
  }
}

function aimingsOf(battle: Battle, effects: readonly Operation[]): Aiming[] {
  const foremost = (): Enemy[] =>
    livingEnemies(battle)
      .sort((a, b) => a.toGoal - b.toGoal)
      .slice(0, FOREMOST);
  switch (aimOf(effects, FIELD_GLOSSARY)) {
    case 'foe':
      return foremost().map(({ id }) => ({ targetId: id }));
    case 'ally':
      return standingHeroes(battle).map(({ id }) => ({ targetId: id }));
    case 'ground': {
      const isRoadworks = effects.some(({ op }) => op === 'blockade' || op === 'detour');
      return isRoadworks ? [{}] : foremost().map((enemy) => ({ point: positionOf(enemy) }));
    }
    default:
      return [{}];
  }
}

export interface Prospect {
  readonly aiming: Aiming;
  readonly worth: number;
}

/** Where a card's or skill's effects would do most good now, if they would do any. */
export function bestAim(
  battle: Battle,
  source: Unit,
  effects: readonly Operation[],
): Prospect | undefined {
  const prospects: Prospect[] = [];
  for (const aiming of aimingsOf(battle, effects)) {
    const aim = resolveAim(battle, source, effects, aiming);
    if (typeof aim === 'string') continue;
    const { target, ally, point } = aim;
    const cast: FieldCast = { origin: ANY_CARD, source: aim.source, target, ally, point };
    prospects.push({ aiming, worth: sumOf(effects, (effect) => worthOf(battle, cast, effect)) });
  }
  return bestOf(prospects);
}
