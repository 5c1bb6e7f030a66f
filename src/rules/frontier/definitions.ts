import type { BattleCatalogue, TowerKind, WaveDef } from '../battle/definitions';
import type { EndlessPlan } from '../battle/endless/definitions';
import type { BattleSetup } from '../battle/setup';
import type { BattleSummary } from '../battle/summary';
import type { Tile } from '../core/geometry';
import type { Table } from '../core/table';
import type { Operation, Perks } from '../effects/vocabulary';
import type { DifficultyTable, RuleSet } from '../run/ruleSet';
import type { UnlockRule } from './unlocking';

export const MOST_STARS = 3;

/** Each is worth a star: hard waves with one life, and a fixed purse with banned towers. */
export const CHALLENGES = ['siege', 'puzzle'] as const;

export type Challenge = (typeof CHALLENGES)[number];

/** The other ways to play a stage, once it has been won. */
export const VARIANTS = [...CHALLENGES, 'endless'] as const;

export type Variant = (typeof VARIANTS)[number];

/** A stage as the stage map knows it. */
export interface StageDef {
  readonly id: string;
  readonly boss: boolean;
  readonly unlock: UnlockRule;
}

/** What differs between one way to play a stage and another. */
export interface StageTerms {
  readonly gold: number;
  readonly lives: number;
  readonly maxTowerLevel: number;
  readonly bannedTowers?: readonly TowerKind[];
  /** Nothing pays gold, but selling a tower. */
  readonly isPurseFixed?: boolean;
  readonly enemyScale: BattleSetup['enemyScale'];
  readonly waves: readonly WaveDef[];
  /** What the waves are drawn from, where they never end. */
  readonly endless?: EndlessPlan;
}

/** Endless waves on the field of the stage with the same id. */
export interface EndlessFieldDef extends StageTerms {
  readonly id: string;
  readonly endless: EndlessPlan;
}

/** The battle that is fought at the stage with the same id, on the field map with that id too. */
export interface StageBattleDef extends StageTerms {
  readonly id: string;
  /** The fewest lives that earn three stars, and two. */
  readonly starLives: { readonly three: number; readonly two: number };
  readonly heroTile: Tile;
  readonly challenges: Readonly<Record<Challenge, StageTerms>>;
}

/** The skills of the class with the same id, and the name that its hero goes by. */
export interface SkillSet {
  readonly id: string;
  readonly heroName: string;
  readonly passive: { readonly id: string; readonly perks: Perks };
  readonly active: string;
  readonly ultimate: string;
}

export interface Rank {
  readonly stars: number;
  readonly perks: Perks;
  /** What one of the spells does besides. */
  readonly spell?: { readonly skillId: string; readonly effects: readonly Operation[] };
}

/** Ranks are bought in order, and add up. */
export interface StarUpgradeDef {
  readonly id: string;
  readonly serves: 'tower' | 'spell';
  readonly ranks: readonly Rank[];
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
  readonly endlessFields: Table<EndlessFieldDef>;
  readonly skillSets: Table<SkillSet>;
  readonly starUpgrades: Table<StarUpgradeDef>;
  readonly frontierTuning: FrontierTuning;
}

/** One try at a stage. With the hero and the star upgrades, it decides the battle's setup. */
export interface Attempt extends RuleSet {
  readonly stage_id: string;
  readonly seed: string;
  /** Left out, the stage itself is fought. */
  readonly variant?: Variant;
}

/** All that lasts from one visit to Frontier to the next. Its rule set is the next attempt's. */
export interface Progress extends RuleSet {
  readonly hero: FrontierHero;
  /** The best result at each stage that has been fought to an end: 0 if it was always lost. */
  readonly stars: Table<number>;
  /** The challenges that have been won at each stage. */
  readonly challenges: Table<readonly Challenge[]>;
  /** The most endless waves that have been held on each field. */
  readonly best_waves: Table<number>;
  /** How many ranks of each star upgrade have been bought. */
  readonly upgrades: Table<number>;
  /** The battle under way. */
  readonly attempt: Attempt | null;
  /** A better result that the stage map has yet to show. */
  readonly unseen: {
    readonly stage_id: string;
    readonly stars_before: number;
    /** Set when the new star is a challenge's. */
    readonly challenge?: Challenge;
  } | null;
}

/** An attempt that is over, with what was taken into it. */
export interface StageResult extends Pick<Progress, 'hero' | 'upgrades'> {
  readonly attempt: Attempt;
  readonly summary: BattleSummary;
}
