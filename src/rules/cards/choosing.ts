// Effects that take cards from a pile, and the choices that they leave to the player.
import { pickSome } from '../core/random';
import { lookup } from '../core/table';
import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import type { MoveCards } from '../effects/pileVocabulary';
import { enqueue } from '../effects/queue';
import { discardCard, exhaustCard, report, type Dealer } from './dealer';
import { isBurden } from './keywords';
import { addCard, mayAddCard, putInHand } from './making';
import {
  cardsIn,
  likenessOf,
  removeCard,
  type PendingMove,
  type PileCard,
  type Piles,
} from './piles';

/** More than any card costs. */
const FREE = 9;

function isRevival({ from, fate }: MoveCards): boolean {
  return fate === 'copy' || from === 'discard' || from === 'exhausted';
}

/** No card takes itself. They are in order of their ids, so a draw pile's order stays hidden. */
function candidatesFor({ piles, cards }: Dealer, { order, cast }: PendingMove): PileCard[] {
  if (isRevival(order) && order.fate !== 'exhaust' && !mayAddCard(piles)) return [];
  const fits = ({ card_id }: PileCard): boolean => {
    const card = lookup(cards, card_id);
    return order.only === 'burden' ? isBurden(card) : card.kind === (order.only ?? card.kind);
  };
  const found = cardsIn(piles, order.from).filter(
    (card) => card.id !== cast.pileCardId && fits(card),
  );
  return order.from === 'hand' ? found : found.sort((a, b) => a.id - b.id);
}

function seal(dealer: Dealer, order: MoveCards, card: PileCard): void {
  const { piles } = dealer;
  const moved = order.free ? { ...card, discount: FREE } : card;
  if (order.fate === 'discard') return discardCard(dealer, card);
  if (order.fate === 'exhaust') return exhaustCard(dealer, card);
  if (order.fate === 'copy') return void addCard(dealer, moved, 'hand');
  if (isRevival(order)) {
    if (!mayAddCard(piles)) return;
    piles.addedThisTurn += 1;
  }
  removeCard(piles, card);
  if (order.fate === 'top') piles.draw.push(moved);
  report(dealer, moved, 'fetched', order.fate === 'top' ? 'draw' : putInHand(piles, moved));
}

function pendingOf(order: MoveCards, cast: Cast<Combatant>): PendingMove {
  const { source, target, point, origin, cardKind, pileCardId, energySpent, tally } = cast;
  return {
    order,
    left: order.count ?? 1,
    moved: tally?.moved ?? 0,
    sourceId: source.id,
    targetId: target?.id,
    cast: { point, origin, cardKind, pileCardId, energySpent },
  };
}

function runAfterwards(host: EffectHost<Combatant>, move: PendingMove): void {
  const { order, sourceId, targetId, moved } = move;
  const source = host.unit(sourceId);
  if (!source || !order.afterwards) return;
  const target = targetId === undefined ? undefined : host.unit(targetId);
  enqueue(host, order.afterwards, { ...move.cast, source, target, tally: { kills: 0, moved } });
}

/** Goes as far as it can without asking. The player is not asked when all answers are alike. */
function proceed(dealer: Dealer, move: PendingMove): number {
  const { order, left } = move;
  const cards = left > 0 ? candidatesFor(dealer, move) : [];
  const isChoice = cards.length > left && new Set(cards.map(likenessOf)).size > 1;
  if (order.pick === 'chosen' && isChoice && dealer.table) {
    dealer.piles.choice = { ...move, cards };
    return 0;
  }
  const offered = order.pick === 'random' ? pickSome(dealer.random, cards, left) : cards;
  const taken = order.pick === 'all' ? offered : offered.slice(0, left);
  for (const card of taken) seal(dealer, order, card);
  const done = { ...move, moved: move.moved + taken.length };
  if (dealer.table) runAfterwards(dealer.table.host(), done);
  return taken.length;
}

export function moveCards(dealer: Dealer, order: MoveCards, cast: Cast<Combatant>): void {
  const { piles } = dealer;
  const move = pendingOf(order, cast);
  if (piles.choice && order.pick === 'chosen') {
    piles.laterChoices = [...piles.laterChoices, move];
    return;
  }
  const moved = proceed(dealer, move);
  if (cast.tally) cast.tally.moved += moved;
}

export function isOffered({ choice }: Piles, pileCardId: number): boolean {
  return choice?.cards.some(({ id }) => id === pileCardId) ?? false;
}

/** Answers the open choice. The caller settles what that sets off. */
export function chooseCard(dealer: Dealer, pileCardId: number): void {
  const { piles } = dealer;
  const { choice } = piles;
  if (!choice) return;
  piles.choice = null;
  // What was set off after the choice opened may have moved the card.
  const card = cardsIn(piles, choice.order.from).find(({ id }) => id === pileCardId);
  if (card) seal(dealer, choice.order, card);
  const taken = card ? 1 : 0;
  proceed(dealer, { ...choice, left: choice.left - taken, moved: choice.moved + taken });
  openLaterChoices(dealer);
}

function openLaterChoices(dealer: Dealer): void {
  const { piles } = dealer;
  const [next, ...rest] = piles.laterChoices;
  if (piles.choice || !next) return;
  piles.laterChoices = rest;
  proceed(dealer, next);
  openLaterChoices(dealer);
}
