import type { CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import type { Counter, Operation, Status } from '../../rules/effects/vocabulary';

/** All in points of damage. */
const STATUS_WORTH: Readonly<Record<Status, number>> = {
  poison: 2.2,
  weak: 2,
  vulnerable: 2.2,
  strength: 6,
  thorns: 3,
  dodge: 8,
  focus: 7,
};
const ENERGY_WORTH = 6;
const DRAW_WORTH = 2;
const BLOCK_WORTH = 1.3;

const USUAL_COUNTS: Readonly<Record<Counter, number>> = {
  ownBlock: 6,
  targetPoison: 4,
  cardsPlayed: 2,
  cardsInHand: 3,
  foes: 2,
};
const USUAL_FOES = 1.3;
const USUAL_FIRINGS = 4;
const CONDITION_ODDS = 0.6;
const KILL_ODDS = 0.3;

function plainWorth(operation: Operation): number {
  if (operation.op === 'power') {
    return sumOf(
      operation.traits.triggers ?? [],
      ({ effects, every = 1 }) => (sumOf(effects, worthOf) * USUAL_FIRINGS) / every,
    );
  }
  if (!('amount' in operation)) return 0;
  const bonus = 'bonus' in operation ? operation.bonus : undefined;
  const amount = operation.amount + (bonus ? bonus.each * USUAL_COUNTS[bonus.per] : 0);
  switch (operation.op) {
    case 'attack':
      return amount * (operation.hits ?? 1);
    case 'damage':
      return operation.to === 'self' ? -amount : amount;
    case 'status':
      return amount * STATUS_WORTH[operation.status];
    case 'block':
      return amount * BLOCK_WORTH;
    case 'draw':
      return amount * DRAW_WORTH;
    case 'energy':
      return amount * ENERGY_WORTH;
    default:
      return amount;
  }
}

function worthOf(operation: Operation): number {
  const reach = 'to' in operation && operation.to === 'aoe' ? USUAL_FOES : 1;
  const odds = operation.when === 'targetDead' ? KILL_ODDS : CONDITION_ODDS;
  return plainWorth(operation) * reach * (operation.when ? odds : 1);
}

/** What a class card gives beyond the energy it costs, read off its text. A basic card is about 0. */
export function cardWorth(face: CardFace): number {
  return sumOf(face.effects, worthOf) - face.cost * ENERGY_WORTH;
}
