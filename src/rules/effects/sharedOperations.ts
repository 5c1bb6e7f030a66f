import { percentOf } from '../core/numbers';
import { phrase } from '../core/phrase';
import { isAlive, type Combatant } from './combatant';
import { COUNTERS } from './conditions';
import type { DamageType } from './damage';
import { describeTraits } from './describe';
import { dealHit, restoreHp } from './hits';
import type { Cast, EffectHost, Hit, Scaled } from './host';
import type { OperationText, Reader } from './operationRule';
import { recipientsOf } from './recipients';
import { gainStacks, removeHarmfulStatuses } from './stacks';
import { attackBonusOf, isHarmful, type Status } from './statuses';
import type { Aimed, Operation, Quantified, Recipient, Traits } from './vocabulary';

interface SharedOperationFields {
  /** Strength, weak, vulnerable, dodge and thorns all apply to each hit. */
  attack: Quantified & { readonly hits?: number };
  /** Damage that is not an attack. It is true damage unless it names a type. */
  damage: Quantified & { readonly type?: DamageType };
  block: Quantified;
  heal: Quantified;
  status: Quantified & { readonly status: Status };
  cleanse: Aimed;
  draw: { readonly amount: number };
  energy: { readonly amount: number };
  /** Traits that stay in force for the rest of the fight. */
  power: { readonly traits: Traits };
}

declare module './vocabulary' {
  interface OperationFields extends SharedOperationFields {}
}

export type SharedName = keyof SharedOperationFields;

interface SharedRule<Name extends SharedName> extends OperationText<Name> {
  run<Unit extends Combatant>(
    operation: Operation<Name>,
    cast: Cast<Unit>,
    host: EffectHost<Unit>,
  ): void;
}

export function totalOf<Unit extends Combatant>(
  { amount, bonus }: Quantified,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number {
  return bonus ? amount + bonus.each * COUNTERS[bonus.per](cast, host) : amount;
}

export function attackHit<Unit extends Combatant>(
  operation: Operation<'attack'>,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
  target: Unit,
): Hit<Unit> {
  const { source, origin } = cast;
  return {
    source,
    target,
    origin,
    kind: 'attack',
    type: host.attackType(source),
    base: totalOf(operation, { ...cast, target }, host) + attackBonusOf(source.statuses),
    percents: [host.scale(source, 'damage'), ...(cast.boosts ?? [])],
  };
}

function shown(operation: Quantified, reader: Reader, what?: Scaled): number {
  const total = reader.now?.total(operation) ?? operation.amount;
  return what ? percentOf(total, reader.scale(what)) : total;
}

function statusReach(status: Status): Recipient {
  return isHarmful(status) ? 'target' : 'self';
}

function markArea<Unit extends Combatant>(
  { to }: Quantified,
  { source, origin }: Cast<Unit>,
  host: EffectHost<Unit>,
): void {
  if (to === 'aoe') host.emit({ type: 'areaStruck', sourceId: source.id, origin });
}

/** The operations that mean the same in a duel and in the field. */
export const SHARED_OPERATIONS: { readonly [Name in SharedName]: SharedRule<Name> } = {
  attack: {
    reach: () => 'target',
    describe(operation, reader) {
      const amount = reader.now?.attack(operation) ?? shown(operation, reader, 'damage');
      const { hits = 1 } = operation;
      return phrase(hits > 1 ? 'op.attackRepeated' : 'op.attack', { amount, hits });
    },
    run(operation, cast, host) {
      markArea(operation, cast, host);
      for (let hit = 0; hit < (operation.hits ?? 1); hit += 1) {
        // Thorns may have killed the attacker part of the way through.
        if (hit > 0 && !isAlive(cast.source)) return;
        const targets = recipientsOf(host, cast, operation, 'target');
        // Every hit is worked out first, so an early kill cannot weaken the rest of a sweep.
        const hits = targets.map((target) => attackHit(operation, cast, host, target));
        for (const each of hits) dealHit(host, each);
      }
    },
  },
  damage: {
    reach: () => 'target',
    describe(operation, reader) {
      if (operation.to === 'self') return phrase('op.damage.true', { amount: operation.amount });
      const amount = shown(operation, reader, 'damage');
      return phrase(`op.damage.${operation.type ?? 'true'}`, { amount });
    },
    run(operation, cast, host) {
      const { source, origin } = cast;
      const { type = 'true' } = operation;
      const base = totalOf(operation, cast, host);
      // A price paid in one's own blood does not grow with one's power.
      const percents = operation.to === 'self' ? [] : [host.scale(source, 'damage')];
      markArea(operation, cast, host);
      for (const target of recipientsOf(host, cast, operation, 'target')) {
        dealHit(host, { source, target, origin, kind: 'effect', type, base, percents });
      }
    },
  },
  block: {
    reach: () => 'ally',
    describe: (operation, reader) =>
      phrase('op.block', { amount: shown(operation, reader, 'block') }),
    run(operation, cast, host) {
      const amount = percentOf(totalOf(operation, cast, host), host.scale(cast.source, 'block'));
      if (amount === 0) return;
      for (const ally of recipientsOf(host, cast, operation, 'ally')) {
        ally.block += amount;
        host.emit({ type: 'blockGained', targetId: ally.id, amount });
      }
    },
  },
  heal: {
    reach: () => 'ally',
    describe: (operation, reader) =>
      phrase('op.heal', { amount: shown(operation, reader, 'heal') }),
    run(operation, cast, host) {
      const amount = percentOf(totalOf(operation, cast, host), host.scale(cast.source, 'heal'));
      for (const ally of recipientsOf(host, cast, operation, 'ally')) restoreHp(host, ally, amount);
    },
  },
  status: {
    reach: ({ status }) => statusReach(status),
    describe: (operation, reader) =>
      phrase(`op.status.${operation.status}`, { amount: shown(operation, reader) }),
    run(operation, cast, host) {
      const { status } = operation;
      const amount = totalOf(operation, cast, host);
      if (amount === 0) return;
      markArea(operation, cast, host);
      for (const unit of recipientsOf(host, cast, operation, statusReach(status))) {
        gainStacks(host, cast, unit, { status, amount });
      }
    },
  },
  cleanse: {
    reach: () => 'ally',
    describe: () => phrase('op.cleanse'),
    run(operation, cast, host) {
      for (const unit of recipientsOf(host, cast, operation, 'ally')) {
        removeHarmfulStatuses(host, unit);
      }
    },
  },
  draw: {
    reach: () => 'self',
    describe: ({ amount }) => phrase('op.draw', { amount }),
    run: ({ amount }, _, host) => host.cards.draw(amount),
  },
  energy: {
    reach: () => 'self',
    describe: ({ amount }) => phrase('op.energy', { amount }),
    run: ({ amount }, _, host) => host.cards.gainEnergy(amount),
  },
  power: {
    reach: () => 'self',
    describe: ({ traits }, reader) =>
      phrase('op.power', { effect: describeTraits(traits, reader) }),
    run({ traits }, { source, origin }, host) {
      source.powers.push({ origin, traits });
      host.changed(source);
    },
  },
};

export function isShared(operation: Operation): operation is Operation<SharedName> {
  return operation.op in SHARED_OPERATIONS;
}

export function performShared<Name extends SharedName, Unit extends Combatant>(
  operation: Operation<Name>,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): void {
  SHARED_OPERATIONS[operation.op].run(operation, cast, host);
}
