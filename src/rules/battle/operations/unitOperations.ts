import { fromPixels } from '../../core/geometry';
import { percentOf } from '../../core/numbers';
import { phrase } from '../../core/phrase';
import { dealHit, restoreHp, wound } from '../../effects/hits';
import { describeModifiers, type Modifiers } from '../../effects/modifiers';
import { recipientsOf } from '../../effects/recipients';
import { ticksOf } from '../clock';
import { breakLockOn } from '../combat/locks';
import { defOf, isBoss, resistsForcedMovement, resistsInstantKill } from '../combat/qualities';
import { giveBuff, refreshUnit } from '../combat/refresh';
import { stun } from '../combat/stun';
import { weaponOf } from '../combat/weapons';
import type { DamageType } from '../../effects/damage';
import type { Aimed } from '../../effects/vocabulary';
import { crashThrough } from '../features/blasts';
import { slideOn } from '../features/footing';
import type { Stance } from '../fieldVocabulary';
import { positionOf } from '../units';
import type { FieldRules } from './fieldRule';

/** Distances are in pixels and times in seconds. */
interface UnitOperationFields {
  /** Damage as a percentage of the source's own attack. */
  strike: Aimed & { readonly percent: number; readonly type?: DamageType };
  /** Healing as a percentage of the recipient's maximum HP. */
  healPercent: Aimed & { readonly percent: number };
  /** Block as a percentage of the recipient's maximum HP. */
  shield: Aimed & { readonly percent: number };
  /** Lasts the battle unless it has `seconds`. Applied again it is renewed. */
  buff: Aimed & {
    readonly modifiers: Modifiers;
    readonly seconds?: number;
    /** How many times it can add up. A lone hero in Frontier kills hundreds. */
    readonly stacks?: number;
  };
  stun: Aimed & { readonly seconds: number };
  knockback: Aimed & { readonly distance: number };
  /** An instant kill. */
  slay: Aimed;
  stance: Stance;
}

declare module '../../effects/vocabulary' {
  interface OperationFields extends UnitOperationFields {}
}

/** Field operations that act on units. */
export const UNIT_OPERATIONS: FieldRules<keyof UnitOperationFields> = {
  strike: {
    reach: () => 'target',
    describe: ({ percent }) => phrase('field.strike', { percent }),
    run(operation, cast, battle) {
      const { source, origin } = cast;
      const weapon = weaponOf(battle, source);
      if (!weapon) return;
      const { base } = weapon;
      const type = operation.type ?? weapon.type;
      const percents = [...weapon.percents, operation.percent];
      for (const target of recipientsOf(battle, cast, operation, 'target')) {
        dealHit(battle, { source, target, origin, kind: 'effect', type, base, percents });
      }
    },
  },
  healPercent: {
    reach: () => 'ally',
    describe: ({ percent }) => phrase('field.healPercent', { percent }),
    run(operation, cast, battle) {
      for (const unit of recipientsOf(battle, cast, operation, 'ally')) {
        // A healer's touch is measured for the rank and file, not for a boss's HP.
        if (isBoss(battle, unit) && unit !== cast.source) continue;
        restoreHp(battle, unit, Math.max(1, percentOf(unit.maxHp, operation.percent)));
      }
    },
  },
  shield: {
    reach: () => 'ally',
    describe: ({ percent }) => phrase('field.shield', { percent }),
    run(operation, cast, battle) {
      for (const unit of recipientsOf(battle, cast, operation, 'ally')) {
        if (isBoss(battle, unit) && unit !== cast.source) continue;
        const amount = Math.max(1, percentOf(unit.maxHp, operation.percent));
        unit.block += amount;
        battle.emit({ type: 'blockGained', targetId: unit.id, amount });
      }
    },
  },
  buff: {
    reach: () => 'self',
    describe({ modifiers, seconds, stacks }) {
      const effect = describeModifiers(modifiers);
      if (seconds) return phrase('field.buffTimed', { effect, seconds });
      return stacks
        ? phrase('field.buffStacking', { effect, stacks })
        : phrase('field.buff', { effect });
    },
    run(operation, cast, battle) {
      const { modifiers, seconds, stacks } = operation;
      const until = seconds ? battle.state.tick + ticksOf(seconds) : null;
      for (const unit of recipientsOf(battle, cast, operation, 'self')) {
        giveBuff(battle, unit, { origin: cast.origin, modifiers, until }, stacks);
      }
    },
  },
  stun: {
    reach: () => 'target',
    describe: ({ seconds }) => phrase('field.stun', { seconds }),
    run(operation, cast, battle) {
      for (const unit of recipientsOf(battle, cast, operation, 'target')) {
        stun(battle, unit, operation.seconds);
      }
    },
  },
  knockback: {
    reach: () => 'target',
    describe: () => phrase('field.knockback'),
    run(operation, cast, battle) {
      for (const unit of recipientsOf(battle, cast, operation, 'target')) {
        if (unit.kind !== 'enemy' || resistsForcedMovement(battle, unit)) continue;
        breakLockOn(battle, unit);
        const from = positionOf(unit);
        battle.route.shift(battle, unit, -fromPixels(operation.distance));
        slideOn(battle, unit);
        crashThrough(battle, from, unit);
      }
    },
  },
  slay: {
    reach: () => 'target',
    describe: () => phrase('field.slay'),
    run(operation, cast, battle) {
      const { source, origin } = cast;
      for (const target of recipientsOf(battle, cast, operation, 'target')) {
        if (target.kind !== 'enemy' || resistsInstantKill(defOf(battle, target))) continue;
        const hit = { source, target, origin, base: target.hp, percents: [] };
        battle.emit({ type: 'slain', sourceId: source.id, targetId: target.id });
        wound(battle, { ...hit, kind: 'effect', type: 'true' }, target.hp);
      }
    },
  },
  stance: {
    reach: () => 'ally',
    describe({ priority, modifiers, single }) {
      const effect = describeModifiers(modifiers);
      return phrase(single ? 'field.stance.single' : `field.stance.${priority}`, { effect });
    },
    run({ priority, modifiers, single = false }, { ally, source, origin }, battle) {
      const hero = ally ?? source;
      if (hero.kind !== 'hero') return;
      hero.stance = { cardId: origin.id, priority, modifiers, single };
      hero.targetId = null;
      refreshUnit(battle, hero);
    },
  },
};
