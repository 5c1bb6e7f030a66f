import { sumOf } from '../core/numbers';
import { find, lookup } from '../core/table';
import {
  CHALLENGES,
  VARIANTS,
  type Attempt,
  type Challenge,
  type FrontierCatalogue,
  type Progress,
  type StageTerms,
  type Variant,
} from './definitions';
import { starsAt, totalStars } from './unlocking';

export function isChallenge(variant: Variant | undefined): variant is Challenge {
  return CHALLENGES.some((challenge) => challenge === variant);
}

/** The gold, lives, towers and waves of a stage, played in one way. */
export function termsOf(
  { stageBattles, endlessFields }: FrontierCatalogue,
  { stage_id, variant }: Pick<Attempt, 'stage_id' | 'variant'>,
): StageTerms {
  if (variant === 'endless') return lookup(endlessFields, stage_id);
  const stage = lookup(stageBattles, stage_id);
  return isChallenge(variant) ? stage.challenges[variant] : stage;
}

/** The other ways in which a stage can be played by now. */
export function openVariantsOf(
  { endlessFields }: FrontierCatalogue,
  { stars }: Progress,
  stageId: string,
): readonly Variant[] {
  if (starsAt(stars, stageId) === 0) return [];
  return find(endlessFields, stageId) ? VARIANTS : CHALLENGES;
}

export function challengesWonAt({ challenges }: Progress, stageId: string): readonly Challenge[] {
  return challenges[stageId] ?? [];
}

export function challengeStars({ challenges }: Progress): number {
  return sumOf(Object.values(challenges), (won) => won.length);
}

/** Spent or not, from stages and from their challenges. */
export function starsWon(progress: Progress): number {
  return totalStars(progress.stars) + challengeStars(progress);
}

export function bestWaveAt({ best_waves }: Progress, stageId: string): number {
  return find(best_waves, stageId) ?? 0;
}
