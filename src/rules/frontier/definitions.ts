import type { BattleCatalogue, WaveDef } from '../battle/definitions';
import type { BattleSetup } from '../battle/setup';
import type { BattleSummary } from '../battle/summary';
import type { Tile } from '../core/geometry';
import type { Table } from '../core/table';
import type { Modifiers } from '../effects/modifiers';
import type { Perks } from '../effects/vocabulary';
import type { DifficultyTable, RuleSet } from '../run/ruleSet';
import type { UnlockRule } from './unlocking';

export const MOST_STARS = 3;

/** A stage as the stage map knows it. */
export interface StageDef {
  readonly id: string;
  readonly boss: boolean;
  readonly unlock: UnlockRule;
}

/** The battle that is fought at the stage with the same id, on the field map with that id too. */
export interface StageBattleDef {
  readonly id: string;
  readonly gold: number;
  readonly lives: number;
  /** The fewest lives that earn three stars, and two. */
  readonly starLives: { readonly three: number; readonly two: number };
  readonly heroTile: Tile;
  readonly maxTowerLevel: number;
  readonly enemyScale: BattleSetup['enemyScale'];
  readonly waves: readonly WaveDef[];
}

/** The skills of the class with the same id, and the name that its hero goes by. */
export interface SkillSet {
  readonly id: string;
  readonly heroName: string;
  readonly passive: { readonly id: string; readonly perks: Perks };
  readonly active: string;
  readonly ultimate: string;
}

/** Ranks are bought in order, and add up. */
export interface StarUpgradeDef {
  readonly id: string;
  readonly serves: 'tower' | 'spell';
  readonly ranks: readonly { readonly stars: number; readonly modifiers: Modifiers }[];
}

export interface FrontierHero {
  readonly race_id: string;
  readonly class_id: string;
}

export interface FrontierTuning {
  readonly firstHero: FrontierHero;
  readonly spells: readonly string[];
  readonly respawnSeconds: number;
  readonly pacing: BattleSetup['pacing'];
  /** Percentages of a stage's own enemy HP and damage. */
  readonly difficulties: DifficultyTable;
}

export interface FrontierCatalogue extends BattleCatalogue {
  /** In the order of their numbers. */
  readonly stages: Table<StageDef>;
  readonly stageBattles: Table<StageBattleDef>;
  readonly skillSets: Table<SkillSet>;
  readonly starUpgrades: Table<StarUpgradeDef>;
  readonly frontierTuning: FrontierTuning;
}

/** One try at a stage. With the hero and the star upgrades, it decides the battle's setup. */
export interface Attempt extends RuleSet {
  readonly stage_id: string;
  readonly seed: string;
}

/** All that lasts from one visit to Frontier to the next. Its rule set is the next attempt's. */
export interface Progress extends RuleSet {
  readonly hero: FrontierHero;
  /** The best result at each stage that has been fought to an end: 0 if it was always lost. */
  readonly stars: Table<number>;
  /** How many ranks of each star upgrade have been bought. */
  readonly upgrades: Table<number>;
  /** The battle under way. */
  readonly attempt: Attempt | null;
  /** A better result that the stage map has yet to show. */
  readonly unseen: { readonly stage_id: string; readonly stars_before: number } | null;
}

/** An attempt that is over, with what was taken into it. */
export interface StageResult extends Pick<Progress, 'hero' | 'upgrades'> {
  readonly attempt: Attempt;
  readonly summary: BattleSummary;
}
