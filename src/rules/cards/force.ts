import type { Operation } from '../effects/vocabulary';
import type { CardFace } from './card';

function multiplied(operation: Operation, force: number): Operation {
  if ((operation.op === 'attack' || operation.op === 'damage') && operation.to !== 'self') {
    const { amount, bonus } = operation;
    const grown = bonus && { bonus: { ...bonus, each: bonus.each * force } };
    return { ...operation, amount: amount * force, ...grown };
  }
  if (operation.op === 'grow' && operation.what === 'damage') {
    return { ...operation, amount: operation.amount * force };
  }
  if (operation.op === 'detonate') return { ...operation, each: operation.each * force };
  if (!('effects' in operation) || !operation.effects) return operation;
  return { ...operation, effects: operation.effects.map((each) => multiplied(each, force)) };
}

/**
 * A card whose blows are `force` times as heavy, as in an Expedition's field, where few are played.
 * Raising card power instead would also raise block, relics and Frontier's skills.
 */
export function withForce(face: CardFace, force: number): CardFace {
  if (force === 1) return face;
  return { ...face, effects: face.effects.map((operation) => multiplied(operation, force)) };
}
