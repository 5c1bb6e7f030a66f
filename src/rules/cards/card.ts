import { remembered } from '../core/remembered';
import { lookup, type Table } from '../core/table';
import { reachOf, type Glossary } from '../effects/operationRule';
import type { CardKind, Operation, Rarity } from '../effects/vocabulary';
import type { CardShape, ShapeKind } from './shape';
import { grownEffects, type Grown } from './growth';
import { CARD_HOOKS, isBurden, type CardHooks, type Keyword } from './keywords';
import type { Feat, Progress } from './feats';

export type CardSource = 'module' | 'token' | 'wound' | 'curse' | 'forge' | 'race';

export interface CardDef extends CardHooks {
  readonly id: string;
  /** A class, a job, or `null` for a tactic or a card that anyone may hold. */
  readonly owner: string | null;
  /** For a duo: the class that must be standing beside its owner's. */
  readonly partner?: string;
  /** A card that has this is never offered. */
  readonly comesFrom?: CardSource;
  /** It does next to nothing in the field, so an Expedition never offers it. */
  readonly onlyInTrials?: boolean;
  /** A card that comes with a class or a job, of which a second copy would be a wasted reward. */
  readonly neverOffered?: boolean;
  /** For a forged card: what it is made from, by doing which feat how often. */
  readonly forgedFrom?: { readonly cardId: string; readonly feat: Feat; readonly goal: number };
  readonly kind: CardKind;
  readonly rarity: Rarity;
  /** With `costsX`, the least that it can be played for. */
  readonly cost: number;
  /** It takes all the energy there is, which its effects read as `energySpent`. */
  readonly costsX?: boolean;
  readonly keywords?: readonly Keyword[];
  readonly effects: readonly Operation[];
  /** Whom it reaches in the field. Without one, its effects reach whom they name. */
  readonly shape?: CardShape;
  /** What differs in its upgraded form. */
  readonly upgrade: CardHooks & {
    readonly keywords?: readonly Keyword[];
    readonly cost?: number;
    readonly effects?: readonly Operation[];
    readonly shape?: CardShape;
  };
}

/** A card as a deck stores it. */
export interface DeckCard {
  readonly card_id: string;
  readonly upgraded: boolean;
  /** Left out until this copy has done something toward being forged. */
  readonly forging?: Progress;
  /** It is ready to be forged, and the player has chosen to wait. */
  readonly is_put_off?: boolean;
}

/** A card with what has become of this copy in a fight. */
export interface CardInFight extends Pick<DeckCard, 'card_id' | 'upgraded'> {
  readonly grown?: Grown;
  /** Taken off its cost the next time that it is played. */
  readonly discount?: number;
}

export function plainCard(cardId: string): DeckCard {
  return { card_id: cardId, upgraded: false };
}

/** A card's definition with its upgrade applied, if it has been upgraded. */
export type CardFace = Omit<CardDef, 'upgrade'>;

export function grownFace(face: CardFace, grown: Grown): CardFace {
  const parts = (['effects', ...CARD_HOOKS] as const).map((part) => {
    const effects = face[part];
    return [part, effects && grownEffects(effects, grown, isBurden(face))] as const;
  });
  return { ...face, ...Object.fromEntries(parts) };
}

const upgradedFace = remembered((card: CardDef): CardFace => ({ ...card, ...card.upgrade }));

export function faceOf(cards: Table<CardDef>, card: CardInFight): CardFace {
  const printed = lookup(cards, card.card_id);
  const upgraded = card.upgraded ? upgradedFace(printed) : printed;
  const face = card.grown ? grownFace(upgraded, card.grown) : upgraded;
  return card.discount ? { ...face, cost: Math.max(0, face.cost - card.discount) } : face;
}

/** Wounds and curses have no better form. */
export function canUpgrade(cards: Table<CardDef>, card: DeckCard): boolean {
  return !card.upgraded && !isBurden(lookup(cards, card.card_id));
}

/** What a card is pointed at. An `area` card is not pointed, but needs a foe in range. */
export type CardAim = 'foe' | 'ground' | 'area' | 'ally' | 'none';

export function aimOf(effects: readonly Operation[], glossary: Glossary): CardAim {
  const reaches = effects.map((operation) => reachOf(glossary, operation));
  if (reaches.includes('target')) return 'foe';
  if (reaches.includes('ground') || reaches.includes('splash')) return 'ground';
  if (reaches.includes('aoe') || reaches.includes('randomFoe')) return 'area';
  return reaches.includes('ally') ? 'ally' : 'none';
}

const PLAIN_SHAPES: Readonly<Record<CardAim, ShapeKind>> = {
  foe: 'target',
  ground: 'circle',
  area: 'nova',
  ally: 'self',
  none: 'self',
};

/** A card's shape, or the nearest to what its effects do without one. */
export function shapeKindOf(face: CardFace, glossary: Glossary): ShapeKind {
  return face.shape?.kind ?? PLAIN_SHAPES[aimOf(face.effects, glossary)];
}

const offerableCards = remembered((cards: Table<CardDef>): CardDef[] =>
  Object.values(cards).filter(({ comesFrom, neverOffered }) => !comesFrom && !neverOffered),
);

interface CardCatalogue {
  readonly cards: Table<CardDef>;
  readonly classes: Table<{ readonly startingDeck: readonly string[] }>;
}

/**
 * A hero is only ever offered cards of its class and, once it has one, its job. Those it starts
 * with several of are left out: nobody wants another. A duo needs its partner in the party.
 */
export function cardsOfferedTo(
  { cards, classes }: CardCatalogue,
  hero: { readonly class_id: string; readonly job_id: string | null },
  party: readonly { readonly class_id: string }[] = [],
): CardDef[] {
  const { startingDeck } = lookup(classes, hero.class_id);
  const owners = [hero.class_id, hero.job_id];
  const isBasic = (id: string): boolean => startingDeck.indexOf(id) < startingDeck.lastIndexOf(id);
  return offerableCards(cards).filter(
    ({ id, owner, partner }) =>
      owner !== null &&
      owners.includes(owner) &&
      !isBasic(id) &&
      (partner === undefined || party.some(({ class_id }) => class_id === partner)),
  );
}

/** Those of them that are of use in the field. */
export function fieldCardsOfferedTo(...offer: Parameters<typeof cardsOfferedTo>): CardDef[] {
  return cardsOfferedTo(...offer).filter(({ onlyInTrials }) => !onlyInTrials);
}

export function tacticCards(cards: Table<CardDef>): CardDef[] {
  return offerableCards(cards).filter((card) => card.owner === null);
}
