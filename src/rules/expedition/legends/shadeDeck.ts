// How a shade fights: each turn it plays a blow from its old deck, and a card that is none.
import { faceOf, type DeckCard } from '../../cards/card';
import { isBurden } from '../../cards/keywords';
import { clamp } from '../../core/geometry';
import { sumOf } from '../../core/numbers';
import { shuffled, streamOf } from '../../core/random';
import type { Move, Rival } from '../../duel/definitions';
import { isHarmful } from '../../effects/statuses';
import type { Operation } from '../../effects/vocabulary';
import { lookOf } from '../../heroes/look';
import type { ExpeditionCatalogue } from '../definitions';
import { startingDeck } from '../party';
import { chapterOf } from '../position';
import type { Expedition } from '../state';
import { SHADE, type LegendTuning } from './definitions';
import type { Legend } from './legend';

/** No turn is worth more than this percentage of the mean. */
const HEAVIEST = 170;
const MOST_HITS = 4;

interface Play {
  readonly card: DeckCard;
  readonly move: Move;
}

/** What is left of an operation in an enemy's hands, which hold no piles, energy or resource. */
function echoOf(operation: Operation, { statuses }: LegendTuning['shade']): Operation[] {
  switch (operation.op) {
    case 'attack': {
      const hits = Math.min(MOST_HITS, operation.hits ?? 1);
      return [{ op: 'attack', amount: Math.max(1, operation.amount), hits }];
    }
    case 'damage':
      return operation.to === 'self'
        ? []
        : [{ op: 'attack', amount: Math.max(1, operation.amount) }];
    // Healing would drag the duel out, so it shields instead.
    case 'heal':
    case 'block':
      return [{ op: 'block', amount: Math.max(1, operation.amount) }];
    case 'status': {
      const { status, to } = operation;
      const amount = Math.min(operation.amount, statuses[status] ?? 0);
      const isOwnHarm = to === 'self' && isHarmful(status);
      return amount > 0 && !isOwnHarm ? [{ op: 'status', status, amount }] : [];
    }
    default:
      return [];
  }
}

function totalOf(move: Move, op: 'attack' | 'block'): number {
  return sumOf(move, (each) => {
    if (each.op === 'attack' && op === 'attack') return each.amount * (each.hits ?? 1);
    return each.op === 'block' && op === 'block' ? each.amount : 0;
  });
}

/** The moves with one kind of figure brought to a mean for a turn, in their old proportions. */
function scaledTo(moves: readonly Move[], op: 'attack' | 'block', mean: number): Move[] {
  const all = sumOf(moves, (move) => totalOf(move, op));
  return moves.map((move) => {
    const printed = totalOf(move, op);
    if (printed === 0) return move;
    const due = clamp((printed * mean * moves.length) / all, 1, (mean * HEAVIEST) / 100);
    return move.map((each) =>
      each.op === op
        ? { ...each, amount: Math.max(1, Math.round((each.amount * due) / printed)) }
        : each,
    );
  });
}

function playsOf(catalogue: ExpeditionCatalogue, deck: readonly DeckCard[]): Play[] {
  const { shade } = catalogue.expeditionTuning.legends;
  return deck
    .filter((card, index) => deck.findIndex(({ card_id }) => card_id === card.card_id) === index)
    .flatMap((card) => {
      const face = faceOf(catalogue.cards, card);
      const sure = face.effects.filter(({ when }) => when === undefined);
      const move = isBurden(face) ? [] : sure.flatMap((each) => echoOf(each, shade));
      return move.length > 0 ? [{ card, move }] : [];
    });
}

function isBlow({ move }: Play): boolean {
  return totalOf(move, 'attack') > 0;
}

/** A legend as the enemy of a duel. One whose deck held no blow falls back on its class's first. */
export function rivalOf(catalogue: ExpeditionCatalogue, run: Expedition, legend: Legend): Rival {
  const { hp, damage, block } = catalogue.expeditionTuning.legends.shade;
  const plays = shuffled(streamOf(run.run_state.seed, SHADE), playsOf(catalogue, legend.deck));
  const basics = playsOf(catalogue, startingDeck(catalogue, legend));
  const blows = (plays.some(isBlow) ? plays : basics).filter(isBlow);
  const others = plays.filter((play) => !isBlow(play));
  const turns = Array.from({ length: Math.max(blows.length, others.length, 2) }, (_, turn) =>
    [blows[turn % blows.length], others[turn]].filter((play) => play !== undefined),
  );
  const moves = turns.map((turn) => turn.flatMap(({ move }) => move));
  return {
    name: legend.hero_display_name,
    traits: legend.traits,
    look: lookOf(legend),
    land: chapterOf(catalogue, run).land,
    foe: {
      id: SHADE,
      hp,
      pattern: scaledTo(scaledTo(moves, 'attack', damage), 'block', block),
      cards: turns.map((turn) => turn.map(({ card }) => card)),
    },
  };
}
