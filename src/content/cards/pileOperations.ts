import type { Scaled } from '../../rules/effects/combatant';
import type { MakeCard, PileName } from '../../rules/effects/pileVocabulary';
import type { Operation, Quantified } from '../../rules/effects/vocabulary';

// Short ways to write the operations that act on cards.

type Making = Partial<Operation<'make'>>;
type Moving = Partial<Operation<'moveCards'>>;

/** Also how an enemy puts a wound or a curse among the party's cards. */
export function make(
  cardId: string,
  count = 1,
  into: MakeCard['into'] = 'hand',
  extra?: Making,
): Operation {
  return { op: 'make', cardId, count, into, ...extra };
}

export function copyThis(into: MakeCard['into'], extra?: Making): Operation {
  return { op: 'make', count: 1, into, ...extra };
}

export function fetchCard(from: Exclude<PileName, 'hand'>, extra?: Moving): Operation {
  return { op: 'moveCards', from, fate: 'fetch', pick: 'chosen', ...extra };
}

export function discard(count: number, extra?: Moving): Operation {
  return { op: 'moveCards', from: 'hand', fate: 'discard', pick: 'chosen', count, ...extra };
}

export function discardHand(extra?: Moving): Operation {
  return { op: 'moveCards', from: 'hand', fate: 'discard', pick: 'all', ...extra };
}

export function exhaustCards(extra?: Moving): Operation {
  return { op: 'moveCards', from: 'hand', fate: 'exhaust', pick: 'chosen', ...extra };
}

export function copyCard(extra?: Moving): Operation {
  return { op: 'moveCards', from: 'hand', fate: 'copy', pick: 'chosen', ...extra };
}

export function grow(what: Scaled, amount: number, extra?: Partial<Operation<'grow'>>): Operation {
  return { op: 'grow', what, amount, ...extra };
}

/** For an amount that grows with X: `block(0, perEnergy(5))`. */
export function perEnergy(each: number): Pick<Quantified, 'bonus'> {
  return { bonus: { per: 'energySpent', each } };
}

/** The part of a duo that comes from the other hero. */
export function byPartner(operation: Operation): Operation {
  return { ...operation, by: 'partner' };
}
