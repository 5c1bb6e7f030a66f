import { phrase, type Phrase } from '../core/phrase';
import { lookup } from '../core/table';
import type { Challenge, FrontierCatalogue, Progress, StageDef } from './definitions';
import { approachesOf, isUnlocked, obstacleOf, starsAt } from './unlocking';
import { bestWaveAt, challengeStars, challengesWonAt } from './variants';

export interface StageNodeView extends Pick<StageDef, 'id' | 'boss'> {
  readonly number: number;
  readonly name: Phrase;
  readonly unlocked: boolean;
  /** What keeps it locked. */
  readonly obstacle: Phrase | null;
  /** The count of stars that it asks for, if it asks for one. */
  readonly starsNeeded: number | null;
  readonly played: boolean;
  readonly stars: number;
  readonly challengesWon: readonly Challenge[];
  /** The most endless waves held on its field, or 0. */
  readonly bestWave: number;
  readonly selected: boolean;
}

export interface StageRoadView {
  readonly from: StageDef;
  readonly to: StageDef;
  readonly open: boolean;
}

/** What the last victory changed on the stage map. */
export interface Reveal {
  readonly stageId: string;
  readonly starsBefore: number;
  readonly challenge?: Challenge;
  readonly unlocked: readonly string[];
}

export function stageNodesOf(
  { stages }: FrontierCatalogue,
  progress: Progress,
  selectedId: string | null,
): StageNodeView[] {
  const { stars } = progress;
  const extra = challengeStars(progress);
  return Object.values(stages).map(({ id, boss, unlock }, index) => ({
    id,
    boss,
    number: index + 1,
    name: phrase(`stage.${id}.name`),
    unlocked: isUnlocked(unlock, stars, extra),
    obstacle: obstacleOf(unlock, stars, extra),
    starsNeeded: 'stars' in unlock ? unlock.stars : null,
    played: Object.hasOwn(stars, id),
    stars: starsAt(stars, id),
    challengesWon: challengesWonAt(progress, id),
    bestWave: bestWaveAt(progress, id),
    selected: id === selectedId,
  }));
}

export function stageRoadsOf({ stages }: FrontierCatalogue, progress: Progress): StageRoadView[] {
  const { stars } = progress;
  return Object.values(stages).flatMap((to) =>
    approachesOf(to.unlock).map((fromId) => ({
      from: lookup(stages, fromId),
      to,
      open: starsAt(stars, fromId) > 0 && isUnlocked(to.unlock, stars, challengeStars(progress)),
    })),
  );
}

export function revealOf({ stages }: FrontierCatalogue, progress: Progress): Reveal | null {
  const { stars, unseen } = progress;
  if (!unseen) return null;
  const extra = challengeStars(progress);
  const extraBefore = unseen.challenge ? extra - 1 : extra;
  const before = { ...stars, [unseen.stage_id]: unseen.stars_before };
  const opened = Object.values(stages).filter(
    ({ unlock }) => isUnlocked(unlock, stars, extra) && !isUnlocked(unlock, before, extraBefore),
  );
  return {
    stageId: unseen.stage_id,
    starsBefore: unseen.stars_before,
    challenge: unseen.challenge,
    unlocked: opened.map(({ id }) => id),
  };
}
