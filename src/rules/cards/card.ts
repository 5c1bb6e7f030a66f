import type { Phrase } from '../core/phrase';
import { lookup, type Table } from '../core/table';
import { describeOperations } from '../effects/describe';
import { reachOf, type Glossary, type Reader } from '../effects/operationRule';
import type { CardKind, Operation, Rarity } from '../effects/vocabulary';
import type { CardShape, ShapeKind } from './shape';
import { shapedEffects } from './shapedEffects';

export interface CardDef {
  readonly id: string;
  /** A class, a job, or `null` for a tactic. */
  readonly owner: string | null;
  /** A tactic that a module of the wagon brings, and that is never offered. */
  readonly comesWithModule?: boolean;
  readonly kind: CardKind;
  readonly rarity: Rarity;
  readonly cost: number;
  readonly effects: readonly Operation[];
  /** Whom it reaches in the field. Without one, its effects reach whom they name. */
  readonly shape?: CardShape;
  /** What differs in its upgraded form. */
  readonly upgrade: {
    readonly cost?: number;
    readonly effects?: readonly Operation[];
    readonly shape?: CardShape;
  };
}

/** A card as a deck stores it. */
export interface DeckCard {
  readonly card_id: string;
  readonly upgraded: boolean;
}

export function plainCard(cardId: string): DeckCard {
  return { card_id: cardId, upgraded: false };
}

/** A card's definition with its upgrade applied, if it has been upgraded. */
export type CardFace = Omit<CardDef, 'upgrade'>;

export function faceOf(cards: Table<CardDef>, card: DeckCard): CardFace {
  const { id, owner, kind, rarity, cost, effects, shape, upgrade } = lookup(cards, card.card_id);
  const face = { id, owner, kind, rarity, cost, effects, shape };
  return card.upgraded ? { ...face, ...upgrade } : face;
}

export function describeCard(face: CardFace, reader: Reader): Phrase[] {
  const effects = reader.hostName === 'field' ? shapedEffects(face, reader.glossary) : face.effects;
  return describeOperations(effects, reader);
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

interface CardCatalogue {
  readonly cards: Table<CardDef>;
  readonly classes: Table<{ readonly startingDeck: readonly string[] }>;
}

/**
 * A hero is only ever offered cards of its class and, once it has one, its job. Those it starts
 * with several of are left out: nobody wants another.
 */
export function cardsOfferedTo(
  { cards, classes }: CardCatalogue,
  hero: { readonly class_id: string; readonly job_id: string | null },
): CardDef[] {
  const { startingDeck } = lookup(classes, hero.class_id);
  const owners = [hero.class_id, hero.job_id];
  const isBasic = (id: string): boolean => startingDeck.indexOf(id) < startingDeck.lastIndexOf(id);
  return Object.values(cards).filter(
    ({ id, owner }) => owner !== null && owners.includes(owner) && !isBasic(id),
  );
}

export function tacticCards(cards: Table<CardDef>): CardDef[] {
  return Object.values(cards).filter((card) => card.owner === null && !card.comesWithModule);
}
