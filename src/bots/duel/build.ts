import type { CardFace } from '../../rules/cards/card';
import { HAND_LIMIT, TURN_ENERGY } from '../../rules/cards/piles';
import { sumOf } from '../../rules/core/numbers';
import type { Status } from '../../rules/effects/statuses';
import type { Operation, Traits } from '../../rules/effects/vocabulary';

/** What a deck does in an ordinary turn, which decides what each card is worth to it. */
export interface Build {
  readonly attacks: number;
  readonly skills: number;
  readonly hits: number;
  readonly block: number;
  readonly poison: number;
  readonly weak: number;
  readonly vulnerable: number;
}

/** For judging a card with no deck in mind. */
export const USUAL_BUILD: Build = {
  attacks: 2,
  skills: 1.3,
  hits: 2.5,
  block: 6,
  poison: 2,
  weak: 0.7,
  vulnerable: 0.7,
};

function amountOf(operation: Operation, kind: Status | 'block' | 'energy'): number {
  if (operation.op === 'status') return operation.status === kind ? operation.amount : 0;
  return operation.op === kind ? operation.amount : 0;
}

/** Relics and Powers that answer the hero's own turn are taken to fire once in it. */
export function buildOf(deck: readonly CardFace[], relics: readonly Traits[]): Build {
  const effects = deck.flatMap((face) => face.effects);
  const powers = effects.flatMap((effect) => (effect.op === 'power' ? [effect.traits] : []));
  const standing = [...relics, ...powers]
    .flatMap(({ triggers = [] }) => triggers)
    .filter(({ on, every }) => !every && (on === 'turnStart' || on === 'cardPlayed'))
    .flatMap((trigger) => trigger.effects);
  const netCost =
    sumOf(deck, ({ cost }) => cost) - sumOf(effects, (effect) => amountOf(effect, 'energy'));
  const playsOfEach = Math.min(HAND_LIMIT / deck.length, TURN_ENERGY / Math.max(1, netCost));

  function perTurn(kind: Status | 'block'): number {
    const given = (operation: Operation): number => amountOf(operation, kind);
    return sumOf(effects, given) * playsOfEach + sumOf(standing, given);
  }

  const hits = sumOf(effects, (effect) => (effect.op === 'attack' ? (effect.hits ?? 1) : 0));
  return {
    attacks: deck.filter(({ kind }) => kind === 'attack').length * playsOfEach,
    skills: deck.filter(({ kind }) => kind === 'skill').length * playsOfEach,
    hits: hits * playsOfEach,
    block: perTurn('block'),
    poison: perTurn('poison'),
    weak: perTurn('weak'),
    vulnerable: perTurn('vulnerable'),
  };
}
