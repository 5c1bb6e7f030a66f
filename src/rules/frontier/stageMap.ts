import { phrase, type Phrase } from '../core/phrase';
import { lookup } from '../core/table';
import type { FrontierCatalogue, Progress, StageDef } from './definitions';
import { approachesOf, isUnlocked, obstacleOf, starsAt } from './unlocking';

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
  readonly unlocked: readonly string[];
}

export function stageNodesOf(
  { stages }: FrontierCatalogue,
  { stars }: Progress,
  selectedId: string | null,
): StageNodeView[] {
  return Object.values(stages).map(({ id, boss, unlock }, index) => ({
    id,
    boss,
    number: index + 1,
    name: phrase(`stage.${id}.name`),
    unlocked: isUnlocked(unlock, stars),
    obstacle: obstacleOf(unlock, stars),
    starsNeeded: 'stars' in unlock ? unlock.stars : null,
    played: Object.hasOwn(stars, id),
    stars: starsAt(stars, id),
    selected: id === selectedId,
  }));
}

export function stageRoadsOf({ stages }: FrontierCatalogue, { stars }: Progress): StageRoadView[] {
  return Object.values(stages).flatMap((to) =>
    approachesOf(to.unlock).map((fromId) => ({
      from: lookup(stages, fromId),
      to,
      open: starsAt(stars, fromId) > 0 && isUnlocked(to.unlock, stars),
    })),
  );
}

export function revealOf(
  { stages }: FrontierCatalogue,
  { stars, unseen }: Progress,
): Reveal | null {
  if (!unseen) return null;
  const before = { ...stars, [unseen.stage_id]: unseen.stars_before };
  const opened = Object.values(stages).filter(
    ({ unlock }) => isUnlocked(unlock, stars) && !isUnlocked(unlock, before),
  );
  return {
    stageId: unseen.stage_id,
    starsBefore: unseen.stars_before,
    unlocked: opened.map(({ id }) => id),
  };
}
