// Moves cards between the piles, and tells the host what that sets off.
import { shuffled, type Random } from '../core/random';
import { lookup, type Table } from '../core/table';
import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import type { CardNews, PileName } from '../effects/pileVocabulary';
import { announce, enqueue } from '../effects/queue';
import type { RuleName } from '../effects/ruleChanges';
import { canUpgrade, faceOf, type CardDef } from './card';
import { hasKeyword, isBurden, type CardHook } from './keywords';
import {
  HAND_LIMIT,
  removeCard,
  replaceCard,
  TURN_ENERGY,
  type PileCard,
  type Piles,
} from './piles';
import { countFeat, dropGuards } from './tempering';

/** A host's piles, with all that is needed to deal from them. */
export interface Dealer<Unit extends Combatant = Combatant> {
  readonly piles: Piles;
  readonly random: Random;
  readonly cards: Table<CardDef>;
  readonly rule: (name: RuleName) => number;
  /** What each kill adds toward forging the card that made it, if not 1. */
  readonly killCounts?: number;
  /** Left out in a rehearsal, where cards move and nothing hears of it. */
  readonly table?: CardTable<Unit>;
}

export interface CardTable<Unit extends Combatant> {
  host(): EffectHost<Unit>;
  /** Whom a card of this owner acts from. */
  casterOf(ownerId: number | null): Unit;
  /** Whose a card is, when this cast makes it. */
  ownerFor(card: CardDef, cast: Cast<Combatant>): number | null;
}

export function report({ table }: Dealer, card: PileCard, news: CardNews, pile: PileName): void {
  const { id, card_id, upgraded } = card;
  table?.host().emit({ type: 'cardNews', news, pile, card: { id, card_id, upgraded } });
}

/** A card that is not aimed still has a target: the first enemy in its owner's reach. */
function castFrom(table: CardTable<Combatant>, card: PileCard): Cast<Combatant> {
  const source = table.casterOf(card.ownerId);
  const cast: Cast<Combatant> = { source, origin: { kind: 'card', id: card.card_id } };
  const [target] = table.host().group(cast, 'aoe');
  return { target, pileCardId: card.id, tally: { kills: 0, moved: 0 }, ...cast };
}

function runHook(dealer: Dealer, card: PileCard, hook: CardHook): void {
  const { table } = dealer;
  const effects = table && faceOf(dealer.cards, card)[hook];
  if (!effects) return;
  report(dealer, card, 'bitten', 'hand');
  enqueue(table.host(), effects, castFrom(table, card));
}

function announceOf(
  { table }: Dealer,
  card: PileCard,
  moment: 'cardDiscarded' | 'cardExhausted',
): void {
  if (!table) return;
  const { source, target } = castFrom(table, card);
  announce(table.host(), moment, { source, target });
}

function reshuffle({ piles, random, rule }: Dealer): void {
  if (piles.discard.length > 0) piles.energy += rule('reshuffleEnergy');
  piles.draw = shuffled(random, piles.discard.splice(0));
}

/** Returns whether the card has reached the hand. */
function takeDrawn(dealer: Dealer, drawn: PileCard): boolean {
  const { piles, cards, rule } = dealer;
  const isHoned = rule('drawnUpgraded') > 0 && canUpgrade(cards, drawn);
  const card = isHoned ? { ...drawn, upgraded: true } : drawn;
  if (isBurden(lookup(cards, card.card_id))) {
    piles.energy += rule('burdenEnergy');
    if (rule('burdensBurn')) {
      exhaustCard(dealer, card);
      return false;
    }
  }
  piles.hand.push(card);
  runHook(dealer, card, 'whenDrawn');
  return true;
}

export function drawCards(dealer: Dealer, count: number): void {
  const { piles } = dealer;
  for (let drawn = 0; drawn < count && piles.hand.length < HAND_LIMIT; drawn += 1) {
    if (piles.draw.length === 0) reshuffle(dealer);
    const card = piles.draw.pop();
    if (!card) return;
    if (!takeDrawn(dealer, card)) drawn -= 1;
  }
}

/** By an effect or by the player. The hand that goes as a turn ends is not discarded in this sense. */
export function discardCard(dealer: Dealer, card: PileCard): void {
  const { piles } = dealer;
  removeCard(piles, card);
  piles.spent.push(card);
  piles.discardedThisTurn += 1;
  report(dealer, card, 'discarded', 'discard');
  runHook(dealer, card, 'whenDiscarded');
  announceOf(dealer, card, 'cardDiscarded');
}

export function exhaustCard(dealer: Dealer, card: PileCard): void {
  removeCard(dealer.piles, card);
  dealer.piles.exhausted.push(card);
  report(dealer, card, 'exhausted', 'exhausted');
  announceOf(dealer, card, 'cardExhausted');
}

/** Wounds and curses stay exhausted. */
function returnExhausted(dealer: Dealer): void {
  const { piles, cards, rule } = dealer;
  const count = Math.min(rule('exhaustedReturn'), HAND_LIMIT - piles.hand.length);
  if (count <= 0) return;
  const wanted = piles.exhausted.filter((card) => !isBurden(faceOf(cards, card)));
  for (const card of wanted.slice(0, count)) {
    removeCard(piles, card);
    piles.hand.push(card);
    report(dealer, card, 'fetched', 'hand');
  }
}

export function beginTurn(dealer: Dealer, extraEnergy: number): void {
  const { piles, rule } = dealer;
  piles.discard.push(...piles.spent.splice(0));
  piles.energy =
    Math.max(0, TURN_ENERGY + extraEnergy) + Math.min(piles.energy, rule('energyKept'));
  piles.playedThisTurn = 0;
  piles.discardedThisTurn = 0;
  piles.addedThisTurn = 0;
  dropGuards(piles);
  returnExhausted(dealer);
  drawCards(dealer, HAND_LIMIT - rule('smallerHand') - piles.hand.length);
}

/**
 * A duel's hand goes, but for what is retained. The field's stays, but for burdens and what cannot
 * be played, so there a card that is retained becomes cheaper instead.
 */
export function endTurn(dealer: Dealer, hand: 'goes' | 'stays'): void {
  const { piles } = dealer;
  const marked = dealer.rule('cardsRetained');
  for (const [place, card] of [...piles.hand].entries()) {
    const face = faceOf(dealer.cards, card);
    const isDeadWeight = isBurden(face) || hasKeyword(face, 'unplayable');
    runHook(dealer, card, 'whenHeld');
    countFeat(dealer, card.id, 'idle');
    if (hasKeyword(face, 'retain') || (place < marked && !isDeadWeight)) {
      report(dealer, card, 'retained', 'hand');
      if (hand === 'stays' && !isDeadWeight && !card.discount) {
        replaceCard(piles, { ...card, discount: 1 });
      }
    } else if (hand === 'goes' || isDeadWeight) {
      removeCard(piles, card);
      piles.spent.push(card);
    }
  }
}

/** Innate cards go on top of a draw pile that has just been shuffled. */
export function raiseInnate({ piles, cards }: Dealer): void {
  const isInnate = (card: PileCard): boolean => hasKeyword(faceOf(cards, card), 'innate');
  piles.draw = [...piles.draw.filter((card) => !isInnate(card)), ...piles.draw.filter(isInnate)];
}
