import type { Catalogue } from '../catalogue';
import type { Difficulty } from '../core/difficulty';
import { heroesOf } from '../expedition/party';
import { frontierHeroOf, starsEarnedBy } from '../frontier/stageBattle';
import { lookOf, type HeroLook } from '../heroes/look';
import { rankOf } from '../run/oaths';
import { heroOf } from '../trials/ladder';
import { boardOf, isWon, termsOf, type FinishedRun, type RunMode } from './finishedRun';
import { scoreOf } from './score';

/** Enough of a hero for a portrait and a caption. */
export interface HallHero extends HeroLook {
  /** As the run stored it. The hero of Trials has none. */
  readonly name: string | null;
  readonly job_id: string | null;
  readonly traits: readonly string[];
  readonly scars: readonly string[];
}

/** What the Hall lists of a run without opening it. A field that is added must be optional. */
export interface RunOutline {
  readonly mode: RunMode;
  readonly board: string;
  readonly won: boolean;
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly score: number;
  readonly heroes: readonly HallHero[];
  /** The chapter that it ended in, the duels that it won, its stars, or the endless waves that it held. */
  readonly reach: number;
  readonly stage_id?: string;
  readonly oaths?: readonly string[];
  readonly rank?: number;
}

/** A run as the history holds it. */
export interface HallEntry extends RunOutline {
  readonly id: string;
  /** In milliseconds since 1970, by the player's clock. It is only shown, and orders nothing. */
  readonly ended_at: number;
  /** Those that this run was the first to earn. */
  readonly feats: readonly string[];
  /** Whether it beat its board's best score at the time. */
  readonly was_best: boolean;
}

function partyOf(catalogue: Catalogue, finished: FinishedRun): HallHero[] {
  if (finished.mode === 'trials') {
    const { class_id, job_id, duels_won, renown } = finished.run;
    const { race_id } = heroOf(catalogue, finished.run);
    const { traits, scars } = renown;
    return [{ name: null, race_id, class_id, job_id, duels_won, traits, scars }];
  }
  const heroes =
    finished.mode === 'expedition'
      ? heroesOf(finished.run)
      : [frontierHeroOf(catalogue, finished.hero)];
  return heroes.map((hero) => {
    const { hero_display_name: name, traits, scars } = hero;
    return { ...lookOf(hero), name, traits, scars };
  });
}

function reachOf(catalogue: Catalogue, finished: FinishedRun): number {
  if (finished.mode === 'expedition') return finished.run.run_state.chapter_index + 1;
  if (finished.mode === 'trials') return finished.run.duels_won;
  return (
    finished.summary.waves_held ?? starsEarnedBy(catalogue, finished.attempt, finished.summary)
  );
}

export function outlineOf(catalogue: Catalogue, finished: FinishedRun): RunOutline {
  const { seed, difficulty, oaths = [] } = termsOf(finished);
  return {
    mode: finished.mode,
    board: boardOf(finished),
    won: isWon(finished),
    seed,
    difficulty,
    score: scoreOf(catalogue, finished).total,
    heroes: partyOf(catalogue, finished),
    reach: reachOf(catalogue, finished),
    ...(oaths.length > 0 && { oaths, rank: rankOf(catalogue, { oaths }) }),
    ...(finished.mode === 'frontier' && { stage_id: finished.attempt.stage_id }),
  };
}
