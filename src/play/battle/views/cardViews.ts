import type { Battle } from '../../../rules/battle/battle';
import type { GripKind } from '../../../rules/battle/bosses/definitions';
import { gripOnCard } from '../../../rules/battle/bosses/fight';
import { duoRefusal } from '../../../rules/battle/cardTable';
import type { Pick as Offer } from '../../../rules/battle/events';
import { FIELD_GLOSSARY } from '../../../rules/battle/operations/fieldOperations';
import { fieldFaceOf } from '../../../rules/battle/orders/cardAim';
import { ownerReader, previewCard } from '../../../rules/battle/orders/cardPreviews';
import { partyBonus } from '../../../rules/battle/party';
import { mutationsAnswered } from '../../../rules/battle/waves/picks';
import { turnTicksOf } from '../../../rules/battle/waves/turns';
import { aimOf, type CardAim, type DeckCard } from '../../../rules/cards/card';
import { describeCard } from '../../../rules/cards/cardText';
import { TURN_ENERGY, type PileCard } from '../../../rules/cards/piles';
import { canAfford } from '../../../rules/cards/playCard';
import type { Phrase } from '../../../rules/core/phrase';
import type { CardKind } from '../../../rules/effects/vocabulary';
import { choiceViewOf, type CardChoiceView } from '../../cardChoice';
import { clickAiming } from '../clickAiming';
import type { Selection } from '../controls';
import { wholeSeconds } from './progressViews';
import { lookOf, type Look } from '../../../rules/heroes/look';
import { isPrimed } from '../../../rules/cards/resourceUse';
import { forgingOf } from '../../../rules/cards/tempering';

/** A card as it would act from its owner. */
export interface OwnedCard extends DeckCard {
  readonly owner: Look | undefined;
  readonly effects: readonly Phrase[];
}

function ownerOf({ units }: Battle, ownerId: number | null): Look | undefined {
  const unit = ownerId === null ? undefined : units.get(ownerId);
  return unit?.kind === 'hero' ? lookOf(unit.hero) : undefined;
}

function ownedCard(battle: Battle, card: Omit<PileCard, 'id'>): OwnedCard {
  const face = fieldFaceOf(battle, card);
  return {
    card_id: card.card_id,
    upgraded: card.upgraded,
    owner: ownerOf(battle, card.ownerId),
    effects: describeCard(face, ownerReader(battle, card.ownerId)),
  };
}

export interface HandCard extends OwnedCard {
  readonly id: number;
  readonly kind: CardKind;
  readonly aim: CardAim;
  /** Its owner's place in the party, or -1 for a tactic. */
  readonly ownerPlace: number;
  readonly affordable: boolean;
  /** Taken off its printed cost. */
  readonly discount?: number;
  readonly isPartnerDown?: boolean;
  /** Its payoff is live. */
  readonly isPrimed: boolean;
  /** The boss's grip that keeps it from being played. */
  readonly grip?: GripKind;
}

function isOwnerBusy(battle: Battle, { ownerId }: PileCard): boolean {
  const owner = battle.state.heroes.find(({ id }) => id === ownerId);
  return owner !== undefined && battle.kind.hasHandsFull?.(battle, owner) === true;
}

/** Each card has the figures that a click on it would give, with this selection. */
export function handView(battle: Battle, selection: Selection | null = null): readonly HandCard[] {
  const { piles, heroes } = battle.state;
  return piles.hand.map((card) => {
    const face = fieldFaceOf(battle, card);
    const { kind } = face;
    const aim = aimOf(face.effects, FIELD_GLOSSARY);
    const apart = duoRefusal(battle, face);
    return {
      id: card.id,
      ...(card.discount && { discount: card.discount }),
      ...(apart === 'partnerDown' && { isPartnerDown: true }),
      card_id: card.card_id,
      upgraded: card.upgraded,
      ...forgingOf(piles, card),
      owner: ownerOf(battle, card.ownerId),
      effects: previewCard(battle, card, clickAiming({ kind, aim }, selection)),
      kind,
      aim,
      isPrimed: heroes.some((hero) => hero.id === card.ownerId && isPrimed(face, hero)),
      grip: gripOnCard(battle, card),
      ownerPlace: heroes.findIndex(({ id }) => id === card.ownerId),
      affordable: canAfford(piles, face) && !isOwnerBusy(battle, card) && !apart,
    };
  });
}

export interface TurnView {
  readonly energy: number;
  readonly maxEnergy: number;
  readonly turn: number;
  readonly seconds: number;
  readonly drawCount: number;
  readonly discardCount: number;
}

export function turnView(battle: Battle): TurnView {
  const { piles, turn, turnTicksLeft } = battle.state;
  return {
    energy: piles.energy,
    maxEnergy: TURN_ENERGY + partyBonus(battle, 'energy'),
    turn,
    seconds: wholeSeconds(turnTicksLeft),
    drawCount: piles.draw.length,
    discardCount: piles.discard.length + piles.spent.length,
  };
}

export function energyView(battle: Battle): Pick<TurnView, 'energy' | 'maxEnergy'> {
  const { energy, maxEnergy } = turnView(battle);
  return { energy, maxEnergy };
}

export function pileCountsView(battle: Battle): Pick<TurnView, 'drawCount' | 'discardCount'> {
  const { drawCount, discardCount } = turnView(battle);
  return { drawCount, discardCount };
}

const RING_STEPS = 40;

/** From 1 down to 0, in steps. It changes often, so it is drawn without React. */
export function turnShareView(battle: Battle): number {
  const share = battle.state.turnTicksLeft / turnTicksOf(battle);
  return Math.ceil(share * RING_STEPS) / RING_STEPS;
}

export type PileName = 'drawPile' | 'discardPile';

function pileCard(battle: Battle, card: PileCard): OwnedCard & Pick<PileCard, 'id'> {
  return { id: card.id, ...ownedCard(battle, card), ...forgingOf(battle.state.piles, card) };
}

export function pileView(battle: Battle, pile: PileName): readonly OwnedCard[] {
  const { draw, discard, spent } = battle.state.piles;
  const cards = pile === 'drawPile' ? draw : [...discard, ...spent];
  return cards.map((card) => pileCard(battle, card));
}

export function exhaustedView(battle: Battle): readonly OwnedCard[] {
  return battle.state.piles.exhausted.map((card) => pileCard(battle, card));
}

export function choiceView(battle: Battle): CardChoiceView | null {
  const { piles, result } = battle.state;
  if (!piles.choice || result) return null;
  const cards = piles.choice.cards.map((card) => ({
    ...card,
    effects: ownedCard(battle, card).effects,
  }));
  return { ...choiceViewOf(piles.choice), cards };
}

export type OfferView = { readonly answers: readonly string[] } & (
  | { readonly kind: 'card'; readonly card: OwnedCard }
  | { readonly kind: 'relic'; readonly relicId: string }
);

export interface PickView {
  readonly wave: number;
  readonly mutations: readonly string[];
  readonly offers: readonly OfferView[];
}

export function pickView(battle: Battle): PickView | null {
  const { pick, heroes } = battle.state;
  const wave = pick && battle.setup.waves[pick.waveIndex];
  if (!pick || !wave) return null;
  const offerView = (offer: Offer): OfferView => {
    const answers = battle.setup.cards?.marksAnswers ? mutationsAnswered(battle, wave, offer) : [];
    if (offer.kind === 'relic') return { kind: 'relic', relicId: offer.relic_id, answers };
    const ownerId = heroes.find(({ hero }) => hero.hero_id === offer.hero_id)?.id ?? null;
    const card = ownedCard(battle, { card_id: offer.card_id, upgraded: false, ownerId });
    return { kind: 'card', card, answers };
  };
  return {
    wave: pick.waveIndex + 1,
    mutations: wave.mutations,
    offers: pick.offers.map(offerView),
  };
}
