import * as z from 'zod/mini';
import { openSlot, soundValue, type SaveFormat } from './slot';
import type { GameStorage } from './storage';

const MOST_KEPT = 20;

/** A link's kind, and the seed that it leads to. */
interface Road {
  readonly kind: string;
  readonly seed: string;
}

interface ScoreToBeat extends Road {
  readonly score: number;
}

/** Kept apart from the run, since a score to beat changes no play and belongs in no replay. */
export const SCORES_TO_BEAT_FORMAT: SaveFormat<{ scores: ScoreToBeat[] }> = {
  store: 'scoresToBeat',
  version: 1,
  schema: z.object({
    scores: z.array(z.object({ kind: z.string(), seed: z.string(), score: z.int() })),
  }),
};

/** A link's `beat`, which anyone may have written. Anything but a plain score counts as none. */
export function readScoreToBeat(text: string | null | undefined): number | null {
  // A full stop or a bracket is easily pasted along with it.
  const digits = /^([1-9]\d{0,6})[.,)\s]*$/.exec(text ?? '')?.[1];
  return digits === undefined ? null : Number(digits);
}

function storedScores(storage: GameStorage): readonly ScoreToBeat[] {
  return soundValue(openSlot(storage, SCORES_TO_BEAT_FORMAT).read())?.scores ?? [];
}

function isSameRoad(one: Road, other: Road): boolean {
  return one.kind === other.kind && one.seed === other.seed;
}

export function scoreToBeatOn(storage: GameStorage, road: Road): number | null {
  return storedScores(storage).find((each) => isSameRoad(each, road))?.score ?? null;
}

/** The latest link to a road decides, also when it has no score. */
export function noteScoreToBeat(storage: GameStorage, road: Road, score: number | null): void {
  if (scoreToBeatOn(storage, road) === score) return;
  const others = storedScores(storage).filter((each) => !isSameRoad(each, road));
  const scores = score === null ? others : [...others, { ...road, score }];
  openSlot(storage, SCORES_TO_BEAT_FORMAT).write({ scores: scores.slice(-MOST_KEPT) });
}
