import { phrase, type Phrase } from '../core/phrase';
import { nextAmount } from './amounts';
import { isAlive, type Combatant } from './combatant';
import { computeDamage, NO_ARMOUR } from './damage';
import { rangeOf } from './figures';
import { dealHit, tickStatuses } from './hits';
import type { Cast, EffectHost, Hit } from './host';
import type { SharedRules } from './operationRule';
import { recipientsOf } from './recipients';
import { gainStacks, setStacks } from './stacks';
import { isHarmful, type Status } from './statuses';
import type { Aimed, Operation } from './vocabulary';

type OfStatus = Aimed & { readonly status: Status };

interface StackOperationFields {
  /** Doubles the stacks that are held: a harmful status on the target, any other on its source. */
  double: OfStatus;
  /** Removes the stacks, and deals `each` direct damage for every one. */
  detonate: OfStatus & { readonly each: number };
  /** The target's stacks are given to every other opponent, even if the target has just fallen. */
  spread: { readonly status: Status; readonly radius?: number };
  /** The target's poison acts at once, this many times. */
  quicken: Aimed & { readonly times: number };
  /** The source takes the target's block and strength for itself. */
  rob: Aimed;
}

declare module './vocabulary' {
  interface SharedOperationFields extends StackOperationFields {}
}

function nameOf(status: Status): Phrase {
  return phrase(`keyword.${status}.name`);
}

function blastOf<Unit extends Combatant>(cast: Cast<Unit>, target: Unit, base: number): Hit<Unit> {
  const { source, origin, boosts: percents = [] } = cast;
  return { source, target, origin, kind: 'effect', type: 'true', base, percents };
}

/** What one stack would deal to each unit that it may reach, to the tenth. */
function damagePerStack<Unit extends Combatant>(
  operation: Operation<'detonate'>,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number[] {
  const tenths = Math.round((operation.each * host.scale(cast.source, 'damage')) / 10);
  const perStack = (taken: readonly number[]): number =>
    computeDamage(tenths, 'true', NO_ARMOUR, [...(cast.boosts ?? []), ...taken]) / 10;
  const to = operation.to === 'randomFoe' ? 'aoe' : operation.to;
  const targets = recipientsOf(host, cast, { ...operation, to }, 'target');
  if (targets.length === 0) return [perStack([])];
  return targets.map((target) => perStack(host.defence(blastOf(cast, target, tenths)).percents));
}

/** Operations on the stacks that someone already holds. */
export const STACK_OPERATIONS: SharedRules<keyof StackOperationFields> = {
  double: {
    reach: ({ status }) => (isHarmful(status) ? 'target' : 'self'),
    describe: ({ status }) =>
      phrase(isHarmful(status) ? 'op.double.theirs' : 'op.double.own', { status: nameOf(status) }),
    run(operation, cast, host) {
      const { status } = operation;
      const usual = isHarmful(status) ? 'target' : 'self';
      for (const unit of recipientsOf(host, cast, operation, usual)) {
        const amount = unit.statuses[status];
        if (amount > 0) gainStacks(host, cast, unit, { status, amount });
      }
    },
  },
  detonate: {
    reach: () => 'target',
    describe(operation, reader) {
      const { now } = reader;
      const each = now
        ? rangeOf(damagePerStack(operation, now.cast, now.host))
        : Math.round((operation.each * reader.scale('damage')) / 10) / 10;
      return phrase('op.detonate', { status: nameOf(operation.status), each });
    },
    run(operation, cast, host) {
      for (const target of recipientsOf(host, cast, operation, 'target')) {
        const printed = target.statuses[operation.status] * operation.each;
        if (printed === 0) continue;
        setStacks(host, target, operation.status, 0);
        dealHit(host, blastOf(cast, target, nextAmount(host, cast.source, 'damage', printed)));
      }
    },
  },
  spread: {
    reach: () => 'target',
    describe: ({ status }, { hostName }) =>
      phrase(`op.spread.${hostName}`, { status: nameOf(status) }),
    run({ status, radius }, cast, host) {
      const { target } = cast;
      const amount = target?.statuses[status] ?? 0;
      if (amount === 0) return;
      for (const unit of host.group({ ...cast, reached: undefined }, 'splash', radius)) {
        if (unit.id !== target?.id) gainStacks(host, cast, unit, { status, amount });
      }
    },
  },
  quicken: {
    reach: () => 'target',
    describe: ({ times }) => phrase(times === 1 ? 'op.quicken.once' : 'op.quicken.many', { times }),
    run(operation, cast, host) {
      for (const unit of recipientsOf(host, cast, operation, 'target')) {
        for (let time = 0; time < operation.times && isAlive(unit); time += 1) {
          tickStatuses(host, unit);
        }
      }
    },
  },
  rob: {
    reach: () => 'target',
    describe: () => phrase('op.rob'),
    run(operation, cast, host) {
      const { source } = cast;
      for (const victim of recipientsOf(host, cast, operation, 'target')) {
        const { block } = victim;
        const { strength } = victim.statuses;
        victim.block = 0;
        source.block += block;
        if (block > 0) host.emit({ type: 'blockGained', targetId: source.id, amount: block });
        setStacks(host, victim, 'strength', 0);
        if (strength > 0) gainStacks(host, cast, source, { status: 'strength', amount: strength });
      }
    },
  },
};
