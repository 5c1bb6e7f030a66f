import type { CardDef, DeckCard } from '../cards/card';
import { lookup, type Table } from '../core/table';
import type { Terms } from '../effects/terms';
import type { Power } from '../effects/combatant';
import type { Operation, RelicDef, Perks } from '../effects/vocabulary';
import type { ClassDef } from '../heroes/definitions';
import type { RenownCatalogue } from '../heroes/renown';
import type { Pockets, PotionCatalogue } from '../potions/potion';
import type { Trick } from './trickDefinitions';
import type { Look } from '../heroes/look';

/** What an enemy does in one turn. Its target is always the hero. It may also `summon`. */
export type Move = readonly Operation[];

/** How an enemy fights a duel. It shares its id, and so its name and look, with the field's. */
export interface DuelFoeDef {
  readonly id: string;
  readonly hp: number;
  readonly boss?: boolean;
  readonly perks?: Perks;
  readonly tricks?: readonly Trick[];
  /** Played in order, over and over. */
  readonly pattern: readonly Move[];
  /** For each move of the pattern, the cards that it is made of. */
  readonly cards?: readonly (readonly DeckCard[])[];
  /** Replaces the pattern from the first turn that it starts at half HP or less. */
  readonly desperate?: readonly Move[];
  /** Replace its tricks at the same moment. */
  readonly desperateTricks?: readonly Trick[];
}

export type EncounterTier =
  'opening' | 'middle' | 'late' | 'elite' | 'champion' | 'boss' | 'master';

export interface EncounterDef {
  readonly id: string;
  readonly tier: EncounterTier;
  readonly land: 'forest' | 'frost' | 'ash';
  /** One to four, nearest the hero first. `startAt` is how far into its pattern each begins. */
  readonly foes: readonly { readonly id: string; readonly startAt?: number }[];
  /** The class whose job trial it is. */
  readonly masterOf?: string;
}

export interface DuelTuning {
  /** Enemies gain `furyStrength` at the start of every turn after this one. */
  readonly furyAfterTurn: number;
  readonly furyStrength: number;
  /** What a turn counts as, for triggers that have a cooldown. */
  readonly secondsPerTurn: number;
  /** What a kill adds toward forging a card, since a duel has so few enemies. */
  readonly killCounts: number;
}

export interface DuelCatalogue extends PotionCatalogue, Pick<RenownCatalogue, 'traits' | 'scars'> {
  readonly cards: Table<CardDef>;
  readonly classes: Table<ClassDef>;
  readonly relics: Table<RelicDef>;
  readonly duelFoes: Table<DuelFoeDef>;
  readonly encounters: Table<EncounterDef>;
  readonly duelTuning: DuelTuning;
}

export interface DuelHero extends Look {
  /** `null` goes by the title of its job or class. */
  readonly name: string | null;
  readonly traits?: readonly string[];
}

/** A hero on the other side, who is in no table and so comes with the setup. */
export interface Rival {
  readonly name: string;
  readonly traits: readonly string[];
  readonly look: Look;
  readonly land: EncounterDef['land'];
  readonly foe: DuelFoeDef;
}

export interface FoeScale {
  readonly hp: number;
  readonly damage: number;
}

/** Everything a duel starts from. The same setup and commands always give the same duel. */
export interface DuelSetup {
  readonly seed: string;
  readonly hero: DuelHero;
  readonly hp: number;
  readonly maxHp: number;
  readonly deck: readonly DeckCard[];
  /** Where the deck is filled out: how many of its first cards the run will keep. */
  readonly ownCards?: number;
  /** Those that mean nothing in a duel are left out of it. */
  readonly relics: readonly string[];
  readonly potions?: Pockets;
  /** Perks that the hero holds for this duel, besides its own. */
  readonly gifts?: readonly Power[];
  readonly encounterId: string;
  /** With one, it is the whole encounter. */
  readonly rival?: Rival;
  /** What the run's oaths change. */
  readonly terms?: Terms;
  /** Percentages of the enemies' HP and damage. */
  readonly foeScale?: FoeScale;
  /** The duel is lost unless it is won by the end of this turn. */
  readonly turnLimit?: number;
  /** What the hero has done to the nearest enemy before the first turn. */
  readonly opening?: readonly Operation[];
  /** What the hero does to it after a turn in which every attack was blocked or dodged. */
  readonly parry?: readonly Operation[];
}

export function encounterOf(
  catalogue: DuelCatalogue,
  { encounterId, rival }: DuelSetup,
): EncounterDef {
  if (!rival) return lookup(catalogue.encounters, encounterId);
  return { id: encounterId, tier: 'champion', land: rival.land, foes: [{ id: rival.foe.id }] };
}

export function jobTrialOf(catalogue: DuelCatalogue, classId: string): EncounterDef {
  const trial = Object.values(catalogue.encounters).find(({ masterOf }) => masterOf === classId);
  if (!trial) throw new Error(`The class "${classId}" has no master`);
  return trial;
}
