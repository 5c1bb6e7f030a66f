import { lookup, type Table } from '../../core/table';
import type { DeckCard } from '../../cards/card';
import type { Operation } from '../../effects/vocabulary';

/** The wagon's sockets. Each module is made for one of them. */
export const MOUNTS = ['roof', 'mast', 'tail', 'chassis'] as const;

export type Mount = (typeof MOUNTS)[number];

export const TOP_MODULE_LEVEL = 3;

/** What charges a module. The first three are counted in seconds, and the rest one by one. */
export type Fuel =
  'time' | 'crew' | 'walking' | 'attackCards' | 'discards' | 'heroHits' | 'wagonHits' | 'nearKills';

/** What a charged module acts on. It keeps its charge until there is such a thing. */
export type ModuleAim =
  | 'wagon'
  | 'surroundings'
  | 'strongestFoe'
  | 'weakestFoe'
  | 'nearestFoe'
  | 'rearFoe'
  | 'crowd'
  | 'visitor'
  | 'sturdiestHero'
  | 'frailestHero'
  | 'farthestHero';

export interface ModuleLevel {
  /** To buy it, or to raise it from the level before. */
  readonly price: number;
  /** How much fuel it takes to act once. */
  readonly charge: number;
  /** They act from the hero aimed at, or else from the wagon with the party's mean card power. */
  readonly effects: readonly Operation[];
  /** In pixels: how far it lights the ground at night. */
  readonly light?: number;
}

export interface ModuleDef {
  readonly id: string;
  readonly mount: Mount;
  readonly fuel: Fuel;
  readonly aim: ModuleAim;
  /** In pixels: the distance that its aim or its fuel goes by. */
  readonly reach: number;
  /** The card that it adds to the deck. */
  readonly cardId: string | null;
  readonly levels: readonly [ModuleLevel, ModuleLevel, ModuleLevel];
}

/** A module as a run keeps it. Levels are from 1. */
export interface FittedModule {
  readonly module_id: string;
  readonly level: number;
}

/** A module in a battle. Times are ticks. */
export interface ModuleState extends FittedModule {
  /** In ticks where its fuel is counted in seconds. */
  charge: number;
  actedAt: number;
  jammedUntil: number;
}

export function levelOf(
  modules: Table<ModuleDef>,
  { module_id, level }: FittedModule,
): ModuleLevel {
  const figures = lookup(modules, module_id).levels[level - 1];
  if (!figures) throw new Error(`The module "${module_id}" has no level ${level}`);
  return figures;
}

/** The second level upgrades a module's card, and the third adds another copy. */
export function cardsOfModule(modules: Table<ModuleDef>, fitted: FittedModule): DeckCard[] {
  const { cardId } = lookup(modules, fitted.module_id);
  if (cardId === null) return [];
  const card = { card_id: cardId, upgraded: fitted.level > 1 };
  return fitted.level === TOP_MODULE_LEVEL ? [card, card] : [card];
}

export function isTimed(fuel: Fuel): boolean {
  return fuel === 'time' || fuel === 'crew' || fuel === 'walking';
}

/** Whether a hero has to stand by the wagon to work it or be served by it. */
export function hasPost({ fuel, aim }: ModuleDef): boolean {
  return fuel === 'crew' || aim === 'visitor';
}
