import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { Pick } from '../../rules/battle/events';
import { faceOf, type CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { Operation, OperationName, Rarity } from '../../rules/effects/vocabulary';
import { cardWorth } from '../duel/cardWorth';

const RELIC_WORTH: Readonly<Record<Rarity, number>> = { common: 6, rare: 7, epic: 10 };

/** What an operation gives in the field beyond what it would in a duel, in points of damage. */
const FIELD_WORTH: Partial<Record<OperationName, number>> = {
  stance: 9,
  zone: 6,
  telegraph: 14,
  muster: 8,
  buff: 6,
  towerBuff: 6,
  stun: 6,
  blockade: 4,
  detour: 4,
  heal: 3,
  power: 4,
};
const CROWD_WORTH = 9;

function fieldWorth(operation: Operation): number {
  const isWide = 'to' in operation && (operation.to === 'aoe' || operation.to === 'splash');
  const isBurning = operation.op === 'zone' && operation.effects !== undefined;
  const hitsCrowd = isBurning || (isWide && 'amount' in operation);
  return (FIELD_WORTH[operation.op] ?? 0) + (hitsCrowd ? CROWD_WORTH : 0);
}

/** What a card adds to the party's deck. A basic card is about 0. */
export function deckWorth(face: CardFace): number {
  return cardWorth(face) + sumOf(face.effects, fieldWorth);
}

export function pickWorth(catalogue: BattleCatalogue, pick: Pick): number {
  if (pick.kind === 'relic') return RELIC_WORTH[lookup(catalogue.relics, pick.relic_id).rarity];
  return deckWorth(faceOf(catalogue.cards, { card_id: pick.card_id, upgraded: false }));
}
