import { phrase } from '../core/phrase';
import { giveAmount, nextAmount, totalOf } from './amounts';
import { describePerks } from './describe';
import { shownAmount } from './figures';
import { punishWithHealing } from './healing';
import { restoreHp } from './hits';
import type { SharedRules } from './operationRule';
import { markArea, recipientsOf } from './recipients';
import { gainStacks, removeHarmfulStatuses } from './stacks';
import { isHarmful, type Status } from './statuses';
import type { Aimed, Quantified, Recipient, Perks } from './vocabulary';

interface SupportOperationFields {
  block: Quantified;
  heal: Quantified;
  status: Quantified & { readonly status: Status };
  cleanse: Aimed;
  draw: Pick<Quantified, 'amount' | 'bonus'>;
  /** A loss if it is negative. */
  energy: { readonly amount: number };
  /** Perks that stay in force for the rest of the fight. */
  power: { readonly perks: Perks };
}

declare module './vocabulary' {
  interface SharedOperationFields extends SupportOperationFields {}
}

function statusReach(status: Status): Recipient {
  return isHarmful(status) ? 'target' : 'self';
}

export const SUPPORT_OPERATIONS: SharedRules<keyof SupportOperationFields> = {
  block: {
    reach: () => 'ally',
    figures: (operation, cast, host) => [
      nextAmount(host, cast.source, 'block', totalOf(operation, cast, host)),
    ],
    describe(operation, reader) {
      const amount = shownAmount(this, operation, reader, reader.scale('block'));
      return phrase('op.block', { amount });
    },
    run(operation, cast, host) {
      const amount = giveAmount(host, cast.source, 'block', totalOf(operation, cast, host));
      if (amount === 0) return;
      for (const ally of recipientsOf(host, cast, operation, 'ally')) {
        ally.block += amount;
        host.emit({ type: 'blockGained', targetId: ally.id, amount });
      }
    },
  },
  heal: {
    reach: () => 'ally',
    figures: (operation, cast, host) => [
      nextAmount(host, cast.source, 'heal', totalOf(operation, cast, host)),
    ],
    describe(operation, reader) {
      const amount = shownAmount(this, operation, reader, reader.scale('heal'));
      return phrase('op.heal', { amount });
    },
    run(operation, cast, host) {
      const amount = giveAmount(host, cast.source, 'heal', totalOf(operation, cast, host));
      for (const ally of recipientsOf(host, cast, operation, 'ally')) restoreHp(host, ally, amount);
      punishWithHealing(host, cast.source, amount);
    },
  },
  status: {
    reach: ({ status }) => statusReach(status),
    figures: (operation, cast, host) => [Math.floor(totalOf(operation, cast, host))],
    describe(operation, reader) {
      const amount = shownAmount(this, operation, reader);
      return phrase(`op.status.${operation.status}`, { amount });
    },
    run(operation, cast, host) {
      const { status } = operation;
      const usual = Math.floor(totalOf(operation, cast, host));
      if (usual > 0) markArea(host, cast, operation);
      for (const unit of recipientsOf(host, cast, operation, statusReach(status))) {
        // In a shape, each enemy is the target of its own share.
        const isTarget = cast.reached?.targets.includes(unit);
        const amount = isTarget
          ? Math.floor(totalOf(operation, { ...cast, target: unit }, host))
          : usual;
        if (amount !== 0) gainStacks(host, cast, unit, { status, amount });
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
    describe(operation, { now }) {
      const amount = now ? Math.floor(totalOf(operation, now.cast, now.host)) : operation.amount;
      const effect = phrase('op.draw', { amount });
      if (!now) return effect;
      const { room, left } = now.host.cards.drawable();
      if (amount <= Math.min(room, left)) return effect;
      const [why, count] = room <= left ? ['room', room] : ['left', left];
      return phrase(`op.fewer.${count === 0 ? 'none' : 'some'}.${why}`, { effect, drawn: count });
    },
    run: (operation, cast, host) => host.cards.draw(Math.floor(totalOf(operation, cast, host))),
  },
  energy: {
    reach: () => 'self',
    describe: ({ amount }) =>
      amount < 0
        ? phrase('cardWord.loseEnergy', { amount: -amount })
        : phrase('op.energy', { amount }),
    run: ({ amount }, _, host) => host.cards.gainEnergy(amount),
  },
  power: {
    reach: () => 'self',
    describe: ({ perks }, reader) => phrase('op.power', { effect: describePerks(perks, reader) }),
    run({ perks }, { source, origin }, host) {
      source.powers.push({ origin, perks });
      host.changed(source);
    },
  },
};
