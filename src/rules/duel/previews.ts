import { faceOf, type DeckCard } from '../cards/card';
import type { PileCard } from '../cards/piles';
import { previewPlay } from '../cards/playCard';
import { phrase, type Phrase } from '../core/phrase';
import { lookup } from '../core/table';
import { textOf } from '../effects/operationRule';
import { describeNow } from '../effects/rehearsal';
import { DUEL_WORDING } from '../effects/sharedOperations';
import type { Status } from '../effects/statuses';
import type { Operation } from '../effects/vocabulary';
import { aimAt } from './duel';
import { createHost, type DuelHost } from './host';
import { livingFoes, type Duel, type Foe } from './state';
import { castBy, playFoesTurn } from './turns';
import { freeSlots } from './foes';
import { describeSummons } from './trickNotes';
import { isReeling } from './tricks';

/** What an enemy shows when none of its move applies. */
const WAITING: IntentPart = { kind: 'other', amount: 0, hits: 1, text: [phrase('duel.waits')] };

const FROZEN: IntentPart = { ...WAITING, kind: 'frozen', text: [phrase('duel.frozen')] };

/** One part of what an enemy is about to do. */
export interface IntentPart {
  readonly kind:
    | 'attack'
    | 'block'
    | 'heal'
    | 'recoil'
    | 'summon'
    | 'cards'
    | 'sleep'
    | 'reeling'
    | Status
    | 'other';
  /** For an attack, the damage of each hit before block. */
  readonly amount: number;
  readonly hits: number;
  readonly text: readonly Phrase[];
}

export interface Intent {
  readonly foeId: number;
  /** Empty if the enemy will die before it acts. */
  readonly parts: readonly IntentPart[];
  /** Those that a rival is about to play. */
  readonly cards?: readonly DeckCard[];
}

function kindOf(operation: Operation): IntentPart['kind'] {
  switch (operation.op) {
    case 'attack':
    case 'block':
    case 'heal':
    case 'summon':
      return operation.op;
    case 'damage':
      return operation.to === 'self' ? 'recoil' : 'attack';
    case 'meddle':
    case 'make':
      return 'cards';
    case 'status':
      return operation.status;
    default:
      return 'other';
  }
}

/** It is only asked of an operation whose condition holds, so the text leaves that out. */
function partOf(host: DuelHost, foe: Foe, due: Operation): IntentPart {
  if (due.op === 'summon') {
    const amount = Math.min(due.count, freeSlots(host.state));
    return { kind: 'summon', amount, hits: 1, text: [describeSummons(due.enemyId, amount)] };
  }
  const operation = { ...due, when: undefined };
  const cast = castBy(foe, host.state);
  const [amount = 0] =
    textOf(DUEL_WORDING.glossary, operation).figures?.(operation, cast, host) ?? [];
  return {
    kind: kindOf(operation),
    amount,
    hits: operation.op === 'attack' ? (operation.hits ?? 1) : 1,
    text: describeNow(host, DUEL_WORDING, operation, cast),
  };
}

/** What an enemy shows when it is about to do nothing. */
function idlenessOf(foe: Foe): IntentPart {
  if (foe.statuses.frozen > 0) return FROZEN;
  if (foe.sleep > 0) return { ...WAITING, kind: 'sleep', text: [phrase('trick.sleep.intent')] };
  if (isReeling(foe))
    return { ...WAITING, kind: 'reeling', text: [phrase('trick.reeling.intent')] };
  return WAITING;
}

/**
 * What each living enemy would do if the turn ended now. The turn is rehearsed on a copy, so an
 * attack counts the strength or vulnerability that an earlier enemy is about to hand out.
 */
export function intentsOf({ catalogue, state }: Pick<Duel, 'catalogue' | 'state'>): Intent[] {
  const rehearsal = structuredClone(state);
  const partsById = new Map<number, IntentPart[]>();
  const host = createHost(catalogue, rehearsal, (event) => {
    if (event.type === 'foeActed') partsById.set(event.sourceId, []);
    // The hero lives through a fatal blow, so that the enemies after it show their moves too.
    if (event.type === 'damaged') rehearsal.hero.hp = Math.max(1, rehearsal.hero.hp);
  });
  playFoesTurn(host, (foe, operation) => partsById.get(foe.id)?.push(partOf(host, foe, operation)));
  return livingFoes(state).map((foe) => {
    const { id } = foe;
    const parts = partsById.get(id);
    if (parts?.length === 0) return { foeId: id, parts: [idlenessOf(foe)] };
    const { cards } = lookup(catalogue.duelFoes, foe.enemyId);
    const played = parts && cards?.[foe.step % cards.length];
    return { foeId: id, parts: parts ?? [], ...(played && { cards: played }) };
  });
}

/** A card's text with the numbers it would have if it were played now at this enemy. */
export function liveTextOf(
  { catalogue, state }: Duel,
  card: PileCard,
  targetId?: number,
): Phrase[] {
  const play = { card, face: faceOf(catalogue.cards, card), aim: aimAt(state, targetId) };
  const host = createHost(catalogue, state);
  return previewPlay(host, host.dealer, play, DUEL_WORDING);
}
