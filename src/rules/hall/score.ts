import type { Difficulty } from '../core/difficulty';
import { percentOf, sumOf } from '../core/numbers';
import type { ExpeditionCatalogue } from '../expedition/definitions';
import { depthCleared } from '../expedition/endless/chapters';
import { heroesOf, standingHeroes } from '../expedition/party';
import type { Expedition } from '../expedition/state';
import type { FrontierCatalogue, StageResult } from '../frontier/definitions';
import { starsEarnedBy } from '../frontier/stageBattle';
import type { TrialsRun } from '../trials/definitions';
import { bossesBeaten, isWon, termsOf, type FinishedRun } from './finishedRun';
import { rankOf, scorePercentOf } from '../run/oaths';

export type ScoreItem =
  | 'battles'
  | 'bosses'
  | 'slain'
  | 'levels'
  | 'traits'
  | 'relics'
  | 'gold'
  | 'wagon'
  | 'standing'
  | 'duels'
  | 'turnsSpared'
  | 'health'
  | 'waves'
  | 'earlyCalls'
  | 'lives'
  | 'stars'
  | 'depth'
  | 'victory';

export interface ScoreTuning {
  /** The points for every so many, or for each. */
  readonly rates: Readonly<Record<ScoreItem, { readonly points: number; readonly every?: number }>>;
  /** Percentages of the sum. */
  readonly difficulties: Readonly<Record<Difficulty, number>>;
  /** A climb scores for each turn that it takes under this many a duel. */
  readonly turnsPerDuel: number;
}

export interface ScoreCatalogue extends ExpeditionCatalogue, FrontierCatalogue {
  readonly scoreTuning: ScoreTuning;
}

export interface ScoreLine {
  readonly id: ScoreItem;
  readonly count: number;
  readonly points: number;
}

export interface ScoreMultiplier {
  readonly id: 'difficulty' | 'rank';
  readonly percent: number;
}

export interface Score {
  /** Only those that are worth something. */
  readonly lines: readonly ScoreLine[];
  /** Applied in order to the sum of the lines. Only those that change it. */
  readonly multipliers: readonly ScoreMultiplier[];
  readonly total: number;
}

type ScoreCounts = Partial<Record<ScoreItem, number>>;

/** What is still in hand counts only in a victory, so that giving up never pays. */
function countExpedition(catalogue: ScoreCatalogue, run: Expedition, won: boolean): ScoreCounts {
  const { history, relics, gold, core_state: wagon } = run.run_state;
  const heroes = heroesOf(run);
  return {
    battles: history.battles_won,
    bosses: bossesBeaten(run),
    slain: history.enemies_slain,
    levels: sumOf(heroes, ({ level }) => level - 1),
    traits: sumOf(heroes, ({ traits }) => traits.length),
    relics: relics.length,
    ...(run.run_state.endless && { victory: 1, depth: depthCleared(catalogue, run) }),
    ...(won && {
      gold,
      wagon: Math.floor((100 * wagon.current_health) / wagon.max_health),
      standing: standingHeroes(run).length,
      victory: 1,
    }),
  };
}

function countClimb({ turnsPerDuel }: ScoreTuning, run: TrialsRun, won: boolean): ScoreCounts {
  return {
    duels: run.duels_won,
    turnsSpared: Math.max(0, run.duels_won * turnsPerDuel - run.turns_taken),
    traits: run.renown.traits.length,
    relics: run.relics.length,
    ...(won && { gold: run.gold, health: run.hp, victory: 1 }),
  };
}

function countStage(catalogue: ScoreCatalogue, { attempt, summary }: StageResult): ScoreCounts {
  const { kpi, victory, gold, core_health: lives } = summary;
  const stars = starsEarnedBy(catalogue, attempt, summary);
  return {
    waves: summary.waves_held ?? kpi.WaveClearTime.filter((seconds) => seconds !== null).length,
    ...(victory && { earlyCalls: kpi.EarlyCallUsageRate.used, gold, lives, stars }),
  };
}

function countsOf(catalogue: ScoreCatalogue, finished: FinishedRun): ScoreCounts {
  switch (finished.mode) {
    case 'expedition':
      return countExpedition(catalogue, finished.run, isWon(finished));
    case 'trials':
      return countClimb(catalogue.scoreTuning, finished.run, isWon(finished));
    case 'frontier':
      return countStage(catalogue, finished);
  }
}

function multipliersOf(catalogue: ScoreCatalogue, finished: FinishedRun): ScoreMultiplier[] {
  const { difficulty } = termsOf(finished);
  const rank = rankOf(catalogue, termsOf(finished));
  return [
    { id: 'difficulty', percent: catalogue.scoreTuning.difficulties[difficulty] },
    { id: 'rank', percent: scorePercentOf(catalogue, rank) },
  ];
}

/** The score of a run of any mode, item by item. */
export function scoreOf(catalogue: ScoreCatalogue, finished: FinishedRun): Score {
  const counts = Object.entries(countsOf(catalogue, finished)) as [ScoreItem, number][];
  const lines = counts
    .map(([id, count]): ScoreLine => {
      const { points, every = 1 } = catalogue.scoreTuning.rates[id];
      return { id, count, points: Math.floor(count / every) * points };
    })
    .filter(({ points }) => points > 0);
  const multipliers = multipliersOf(catalogue, finished).filter(({ percent }) => percent !== 100);
  const sum = sumOf(lines, ({ points }) => points);
  const total = multipliers.reduce((score, { percent }) => percentOf(score, percent), sum);
  return { lines, multipliers, total };
}
