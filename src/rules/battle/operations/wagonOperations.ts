import { distance, fromPixels, stepToward, TILE_UNITS, type Point } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { pickSome } from '../../core/random';
import { dealHit } from '../../effects/hits';
import { recipientsOf } from '../../effects/recipients';
import type { Aimed } from '../../effects/vocabulary';
import { focusOf, type Battle } from '../battle';
import { breakLockOn } from '../combat/locks';
import { resistsForcedMovement } from '../combat/qualities';
import { enemiesNear } from '../combat/targeting';
import { isJammed, jamModule } from '../modules/modules';
import { isFixture, positionOf, type Enemy } from '../units';
import type { FieldRules } from './fieldRule';

/** Distances are in pixels and times in seconds. */
interface WagonOperationFields {
  /** Drags the enemies within `radius` of a place together there. */
  gather: { readonly radius: number };
  /** Drags an enemy to the wagon's side. */
  haul: Aimed;
  /** Takes a share of its maximum HP from a barricade, a totem or any other fixture. */
  breach: Aimed & { readonly percent: number };
  /** Stops some of the wagon's working modules, chosen by lot. */
  jam: { readonly count: number; readonly seconds: number };
}

declare module '../../effects/vocabulary' {
  interface OperationFields extends WagonOperationFields {}
}

/** A drag is made in steps this short, so that it stops at an obstacle. */
const HOP = TILE_UNITS / 4;

/** How far short of the place, or of the wagon's centre, a dragged enemy is left. */
const KNOT = fromPixels(28);
const WAGON_SIDE = fromPixels(100);

function drag(battle: Battle, enemy: Enemy, goal: Point, gap: number): void {
  const length = distance(enemy, goal) - gap;
  if (length < HOP || resistsForcedMovement(battle, enemy)) return;
  const from = positionOf(enemy);
  breakLockOn(battle, enemy);
  for (let moved = 0; moved < length; moved += HOP) {
    battle.route.leap(battle, enemy, stepToward(enemy, goal, HOP));
  }
  battle.emit({ type: 'dragged', unitId: enemy.id, from });
}

/** Field operations that the wagon's modules perform, or suffer. */
export const WAGON_OPERATIONS: FieldRules<keyof WagonOperationFields> = {
  gather: {
    reach: () => 'ground',
    describe: () => phrase('wagon.op.gather'),
    run({ radius }, cast, battle) {
      const place = focusOf(cast);
      for (const enemy of enemiesNear(battle, cast.source, place, fromPixels(radius))) {
        drag(battle, enemy, place, KNOT);
      }
    },
  },
  haul: {
    reach: () => 'target',
    describe: () => phrase('wagon.op.haul'),
    run(operation, cast, battle) {
      for (const unit of recipientsOf(battle, cast, operation, 'target')) {
        if (unit.kind === 'enemy') drag(battle, unit, battle.state.base, WAGON_SIDE);
      }
    },
  },
  breach: {
    reach: () => 'target',
    describe: ({ percent }) => phrase('wagon.op.breach', { percent }),
    run(operation, cast, battle) {
      const { source, origin } = cast;
      for (const target of recipientsOf(battle, cast, operation, 'target').filter(isFixture)) {
        const base = percentOf(target.maxHp, operation.percent);
        dealHit(battle, {
          source,
          target,
          origin,
          base,
          percents: [],
          kind: 'effect',
          type: 'true',
        });
      }
    },
  },
  jam: {
    reach: () => 'self',
    describe: ({ count, seconds }) => phrase('wagon.op.jam', { amount: count, seconds }),
    run({ count, seconds }, _cast, battle) {
      const working = battle.state.modules.filter((module) => !isJammed(battle, module));
      for (const module of pickSome(battle.random, working, count))
        jamModule(battle, module, seconds);
    },
  },
};
