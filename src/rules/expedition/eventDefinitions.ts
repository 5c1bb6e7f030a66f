import type { Land } from '../battle/fieldMap';
import type { FoeScale } from '../duel/definitions';
import type { Rarity } from '../effects/vocabulary';
import type { Attribute } from './state';

export type EventEffect =
  | { readonly kind: 'gold'; readonly amount: number }
  /** A share of the gold that the party holds. */
  | { readonly kind: 'purse'; readonly percent: number }
  /** A share of each standing hero's maximum. */
  | { readonly kind: 'heroHealth'; readonly percent: number }
  | { readonly kind: 'wagonHealth'; readonly amount: number }
  | { readonly kind: 'plating'; readonly amount: number }
  | { readonly kind: 'item'; readonly rarity: Rarity }
  | { readonly kind: 'loseItem' }
  | { readonly kind: 'relic' }
  | { readonly kind: 'loseRelic' }
  | { readonly kind: 'card' }
  | { readonly kind: 'upgradeItems'; readonly count: number }
  | { readonly kind: 'upgradeCards'; readonly count: number }
  | { readonly kind: 'attribute'; readonly attribute: Attribute; readonly amount: number }
  | { readonly kind: 'level' }
  | { readonly kind: 'revive' }
  | { readonly kind: 'recruit' }
  /** These three fall on the hero who was put forward. */
  | { readonly kind: 'scar'; readonly id: string }
  | { readonly kind: 'trait'; readonly id: string }
  | { readonly kind: 'curse'; readonly id: string }
  | { readonly kind: 'liftCurses' }
  /** Something of the shade's. */
  | { readonly kind: 'keepsake' }
  | { readonly kind: 'potion'; readonly id: string }
  | { readonly kind: 'module' };

/** Something about a hero, or on the wagon, that opens a choice. */
export interface EventKey {
  readonly kind: 'race' | 'job' | 'trait' | 'module';
  readonly id: string;
}

export interface EventDuel {
  readonly encounterId: string;
  /** Percentages of the enemies' HP and damage, before the chapter's. */
  readonly foeScale: FoeScale;
  readonly turnLimit?: number;
  /** Copies of a wound that are shuffled into the hero's deck for it. */
  readonly handicap?: { readonly cardId: string; readonly count: number };
  /** Relics and potions stay on the wagon. */
  readonly isUnaided?: boolean;
}

export interface EventOutcome {
  readonly id: string;
  /** A percentage; those of one choice add up to 100. */
  readonly chance: number;
  readonly effects: readonly EventEffect[];
}

export interface EventChoice {
  readonly id: string;
  /** Gold paid first, whatever comes of it. */
  readonly cost: number;
  readonly outcomes: readonly EventOutcome[];
  /** It decides the outcome in place of chance: the first for a victory, the second for a defeat. */
  readonly duel?: EventDuel;
  /** The party needs one of these. */
  readonly keys?: readonly EventKey[];
  /** In a sequel: it is offered only after one of these choices. */
  readonly after?: readonly string[];
}

export interface EventDef {
  readonly id: string;
  /** The only land in which it is met, if it has one. */
  readonly land?: Land;
  /** How likely it is beside the others. */
  readonly weight: number;
  readonly choices: readonly EventChoice[];
  /** It is met only after this event, and recalls what was chosen there. */
  readonly sequelTo?: string;
}

export interface EventTuning {
  /** How many nodes on a sequel falls due. */
  readonly sequelAfter: number;
  /** By chapter: the percentage of the enemies' HP and damage in an event's duel. */
  readonly duelGrowth: readonly number[];
}
