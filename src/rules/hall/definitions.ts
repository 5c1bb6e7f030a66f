import type { Table } from '../core/table';
import type { RunMode } from './finishedRun';

/** A whole number about a run, or about all runs so far. A yes is 1, and a share is a percentage. */
export type Fact =
  // Any run
  | 'won'
  | 'hard'
  | 'rank'
  | 'gold'
  // A deck and what goes with it
  | 'cards'
  | 'upgradedShare'
  | 'curses'
  | 'duos'
  | 'forged'
  | 'relics'
  | 'mostTraits'
  // An Expedition
  | 'chapters'
  | 'depth'
  | 'bosses'
  | 'daily'
  | 'villages'
  | 'events'
  | 'modules'
  | 'wagon'
  | 'towerShare'
  | 'cardShare'
  | 'moduleShare'
  | 'poisonShare'
  | 'classes'
  | 'races'
  | 'jobs'
  | 'standing'
  | 'fewestTraits'
  | 'mostScars'
  | 'scars'
  | 'epicItems'
  | 'lastStands'
  | 'showdownDeeds'
  // A climb
  | 'duels'
  | 'turns'
  | 'hp'
  | 'rests'
  | 'champions'
  // A stage
  | 'stars'
  | 'bossStage'
  | 'lastStage'
  | 'siege'
  | 'puzzle'
  | 'wavesHeld'
  | 'lives'
  | 'livesLost'
  | 'towers'
  | 'towerKinds'
  | 'towersSold'
  | 'callsMissed'
  | 'casts'
  | 'starUpgrades'
  // All runs so far
  | 'runs'
  | 'modesWon'
  | 'jobsWon'
  | 'classesClimbed';

export type Facts = Readonly<Partial<Record<Fact, number>>>;

/** The wagon's look. No rule reads it. */
export interface Livery {
  readonly paint: string;
  readonly banner: string;
}

export interface FeatDef {
  readonly id: string;
  /** With `null`, a run of any mode can earn it. */
  readonly mode: RunMode | null;
  readonly atLeast: Facts;
  readonly atMost?: Facts;
  readonly reward?: Partial<Livery>;
}

export interface FeatCatalogue {
  readonly feats: Table<FeatDef>;
}
