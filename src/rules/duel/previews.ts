import { describeCard, faceOf, type DeckCard } from '../cards/card';
import { liveReader } from '../cards/playCard';
import type { Phrase } from '../core/phrase';
import { describeOperations, printedReader } from '../effects/describe';
import { damageOf } from '../effects/hits';
import { attackHit, SHARED_OPERATIONS, totalOf } from '../effects/sharedOperations';
import type { Status } from '../effects/statuses';
import type { Operation } from '../effects/vocabulary';
import { aimAt } from './duel';
import { createHost, type DuelHost } from './host';
import { livingFoes, type Duel, type Foe } from './state';
import { castBy, playFoesTurn } from './turns';

/** More HP than any turn can take, so that a forecast goes on past a fatal blow. */
const UNKILLABLE_HP = 1_000_000;

/** One part of what an enemy is about to do. */
export interface IntentPart {
  readonly kind: 'attack' | 'block' | 'heal' | 'recoil' | Status | 'other';
  /** For an attack, the damage of each hit before block. */
  readonly amount: number;
  readonly hits: number;
  readonly text: readonly Phrase[];
}

export interface Intent {
  readonly foeId: number;
  /** Empty if the enemy will die before it acts. */
  readonly parts: readonly IntentPart[];
}

function kindOf(operation: Operation): IntentPart['kind'] {
  switch (operation.op) {
    case 'attack':
    case 'block':
    case 'heal':
      return operation.op;
    case 'damage':
      return 'recoil';
    case 'status':
      return operation.status;
    default:
      return 'other';
  }
}

function partOf(host: DuelHost, foe: Foe, operation: Operation): IntentPart {
  const cast = castBy(foe, host.state);
  const reader = printedReader(SHARED_OPERATIONS);
  if (operation.op === 'attack') {
    const amount = damageOf(host, attackHit(operation, cast, host, host.state.hero));
    const { hits = 1 } = operation;
    const text = describeOperations([{ op: 'attack', amount, hits }], reader);
    return { kind: 'attack', amount, hits, text };
  }
  const amount = 'amount' in operation ? totalOf(operation, cast, host) : 0;
  return {
    kind: kindOf(operation),
    amount,
    hits: 1,
    text: describeOperations([operation], reader),
  };
}

/**
 * What each living enemy would do if the turn ended now. The turn is rehearsed on a copy, so an
 * attack counts the strength or vulnerability that an earlier enemy is about to hand out.
 */
export function intentsOf({ catalogue, state }: Pick<Duel, 'catalogue' | 'state'>): Intent[] {
  const rehearsal = structuredClone(state);
  rehearsal.hero.hp = UNKILLABLE_HP;
  const host = createHost(catalogue, rehearsal);
  const intents = livingFoes(state).map(({ id }) => ({ foeId: id, parts: [] as IntentPart[] }));
  playFoesTurn(host, (foe, operation) => {
    intents.find(({ foeId }) => foeId === foe.id)?.parts.push(partOf(host, foe, operation));
  });
  return intents;
}

/** A card's text with the numbers it would have if it were played now at this enemy. */
export function liveTextOf(
  { catalogue, state }: Duel,
  card: DeckCard,
  targetId?: number,
): Phrase[] {
  const face = faceOf(catalogue.cards, card);
  const host = createHost(catalogue, state);
  return describeCard(face, liveReader(host, SHARED_OPERATIONS, face, aimAt(state, targetId)));
}
