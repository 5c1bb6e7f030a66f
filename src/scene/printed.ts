import type { ShapeKind } from '../rules/cards/shape';
import type { Phrase } from '../rules/core/phrase';
import type { CardKind, Rarity } from '../rules/effects/vocabulary';
import type { ForgeWay } from '../rules/cards/forging';

export interface SceneCard {
  readonly card_id: string;
  readonly upgraded: boolean;
}

export type CardFrame = Rarity | 'starter' | 'forged' | 'duo' | 'curse';

export interface PrintedCard {
  readonly kind: CardKind;
  readonly cost: number;
  readonly rarity: Rarity;
  readonly effects: readonly Phrase[];
  /** Without one, its rarity's. */
  readonly frame?: CardFrame;
  readonly costsX?: boolean;
  readonly isUnplayable?: boolean;
  /** The class that holds it and, on a duo, its partner's. A tactic has none. */
  readonly classIds?: readonly string[];
  /** What it covers, in the field. */
  readonly shape?: ShapeKind;
  readonly shapeText?: Phrase;
  readonly ways?: readonly ForgeWay[];
}

/** What is printed on cards, relics and mutations under one set of rules. */
export interface Printed {
  card(card: SceneCard): PrintedCard;
  relic(id: string): {
    readonly rarity: Rarity;
    readonly ofBoss?: boolean;
    readonly effects: readonly Phrase[];
  };
  /** Its `answer` is a tactic's id. */
  mutation(id: string): { readonly answer: string; readonly effects: readonly Phrase[] };
}
