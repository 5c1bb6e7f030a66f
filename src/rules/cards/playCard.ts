import type { Phrase } from '../core/phrase';
import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import { rememberKind } from '../effects/lastKind';
import { ownersReader, type Wording } from '../effects/operationRule';
import { announce, enqueue, settle } from '../effects/queue';
import { recast, rehearsalOf, rehearse } from '../effects/rehearsal';
import { spendStack } from '../effects/stacks';
import { statusesWith, type StatusEffect } from '../effects/statuses';
import { accessTo, rehearsalDealer } from './access';
import type { CardFace } from './card';
import { effectsIn, withKeywords } from './cardText';
import { exhaustCard, type Dealer } from './dealer';
import { hasKeyword } from './keywords';
import { takeFromHand, type PileCard, type Piles } from './piles';
import { payResource, withResourceLoosed } from './resourceUse';
import { countPlay, featsOfPlay } from './tempering';

/** Who plays a card and at what. The host chooses these. */
export type Aim<Unit extends Combatant> = Pick<
  Cast<Unit>,
  'source' | 'target' | 'ally' | 'point' | 'reached' | 'partner'
>;

const BOOSTING = statusesWith('attackCardPercent');

/** The statuses of its source that a card would use. */
function boostsOf(face: CardFace, source: Combatant): StatusEffect<number>[] {
  if (face.kind !== 'attack') return [];
  return BOOSTING.filter(({ status }) => source.statuses[status] > 0);
}

function priceOf(piles: Piles, face: CardFace): number {
  return face.costsX ? piles.energy : face.cost;
}

/** What the party's rules multiply a card's damage by, for the energy that it takes. */
function priceBoostsOf({ rule }: Dealer, price: number): number[] {
  if (price === 1) return [];
  const bonus = rule(price === 0 ? 'freeCardDamage' : 'heavyCardDamage');
  return bonus ? [100 + bonus] : [];
}

function castOf<Unit extends Combatant>(
  dealer: Dealer,
  { card, face, aim }: Play<Unit>,
): Cast<Unit> {
  const price = priceOf(dealer.piles, face);
  const { source, target, ally, point, reached, partner } = aim;
  // Spelled out: a spread that gains fields has a new hidden class each time, which slows its readers.
  return withResourceLoosed({
    source,
    target,
    ally,
    point,
    reached,
    partner,
    spent: undefined,
    origin: { kind: 'card', id: face.id },
    cardKind: face.kind,
    pileCardId: card.id,
    energySpent: face.costsX ? price + dealer.rule('bonusX') : price,
    tally: { kills: 0, moved: 0 },
    boosts: [...boostsOf(face, source).map(({ value }) => value), ...priceBoostsOf(dealer, price)],
  });
}

/** No energy pays for a card that is unplayable. */
export function canAfford(piles: Piles, face: CardFace): boolean {
  return piles.energy >= face.cost && !hasKeyword(face, 'unplayable');
}

/** A card in the hand, and what it is being played at. */
export interface Play<Unit extends Combatant> {
  readonly card: PileCard;
  readonly face: CardFace;
  readonly aim: Aim<Unit>;
}

/** Takes a card from the hand, with its energy and the statuses that it uses. */
function payFor<Unit extends Combatant>(
  host: EffectHost<Unit>,
  dealer: Dealer,
  { card, face }: Play<Unit>,
  source: Unit,
): void {
  const { piles } = dealer;
  piles.energy -= priceOf(piles, face);
  takeFromHand(piles, card);
  const used = card.discount ? { ...card, discount: 0 } : card;
  if (hasKeyword(face, 'exhaust')) exhaustCard(dealer, used);
  else if (face.kind !== 'power') piles.spent.push(used);
  for (const { status } of boostsOf(face, source)) spendStack(host, source, status);
  payResource(host, face, source);
}

/** Pays for a card and resolves it. The host has already found the play legal. Returns the cast. */
export function playCard<Unit extends Combatant>(
  host: EffectHost<Unit>,
  dealer: Dealer,
  play: Play<Unit>,
): Cast<Unit> {
  const { piles } = dealer;
  const { face } = play;
  const cast = castOf(dealer, play);
  const feats = featsOfPlay(dealer, play.card, host, cast, priceOf(piles, face));
  // Queued first, so that its own effects come before what exhausting it sets off.
  enqueue(host, face.effects, cast);
  if (piles.playedThisTurn === 0 && dealer.rule('firstCardTwice'))
    enqueue(host, face.effects, cast);
  payFor(host, dealer, play, cast.source);
  // Announced before it resolves, so that a power does not hear its own card.
  const { source, target, spent } = cast;
  announce(host, 'cardPlayed', { source, target, spent, cardKind: face.kind });
  rememberKind(source, face.kind);
  settle(host);
  countPlay(dealer, play.card, feats, cast);
  piles.playedThisTurn += 1;
  return cast;
}

/** A card's text with the figures of playing it now, which are found by playing it on copies. */
export function previewPlay<Unit extends Combatant>(
  host: EffectHost<Unit>,
  dealer: Dealer,
  play: Play<Unit>,
  wording: Wording,
): Phrase[] {
  const copied = rehearsalDealer(dealer);
  const rehearsal = rehearsalOf(host, accessTo(copied));
  const cast = recast(rehearsal, castOf(copied, play));
  payFor(rehearsal, copied, play, cast.source);
  const played = rehearse(rehearsal, wording, effectsIn(wording.glossary, play.face), cast);
  return withKeywords(play.face, played, ownersReader(wording, host, play.aim.source));
}
