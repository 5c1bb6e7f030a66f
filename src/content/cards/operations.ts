import type { Status } from '../../rules/effects/statuses';
import type { Counter, Operation, Quantified, Trigger } from '../../rules/effects/vocabulary';

// Short ways to write the shared operations, so that a card's definition reads like its text.

type Extra<Name extends Operation['op']> = Partial<Operation<Name>>;

export function attack(amount: number, extra?: Extra<'attack'>): Operation {
  return { op: 'attack', amount, ...extra };
}

export function damage(amount: number, extra?: Extra<'damage'>): Operation {
  return { op: 'damage', amount, ...extra };
}

export function block(amount: number, extra?: Extra<'block'>): Operation {
  return { op: 'block', amount, ...extra };
}

export function heal(amount: number, extra?: Extra<'heal'>): Operation {
  return { op: 'heal', amount, ...extra };
}

export function give(status: Status, amount: number, extra?: Extra<'status'>): Operation {
  return { op: 'status', status, amount, ...extra };
}

export function draw(amount: number, extra?: Extra<'draw'>): Operation {
  return { op: 'draw', amount, ...extra };
}

export function energy(amount: number, extra?: Extra<'energy'>): Operation {
  return { op: 'energy', amount, ...extra };
}

export function power(trigger: Trigger): Operation {
  return { op: 'power', perks: { triggers: [trigger] } };
}

export function spend(status: Status, amount?: number, extra?: Extra<'spend'>): Operation {
  return { op: 'spend', status, ...(amount !== undefined && { amount }), ...extra };
}

/** For the `extra` of an operation whose amount grows with something. */
export function per(counter: Counter, each: number): Pick<Quantified, 'bonus'> {
  return { bonus: { per: counter, each } };
}
