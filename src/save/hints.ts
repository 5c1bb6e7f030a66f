import * as z from 'zod/mini';
import { createSignal } from '../rules/core/signal';
import { openSlot, soundValue, type SaveFormat } from './slot';
import type { GameStorage } from './storage';

/** The lessons that the player has done or skipped, and the notes answered. None is shown again. */
export const HINTS_FORMAT: SaveFormat<{ seen: string[] }> = {
  store: 'hints',
  version: 1,
  schema: z.object({ seen: z.array(z.string()) }),
};

/** These ids are stored, so they never change. */
export const LESSONS = [
  'move',
  'start',
  'cards',
  'spells',
  'rift',
  'towers',
  'shop',
  'dodge',
  'guard',
  'challenge',
  'showdown',
] as const;

export type LessonId = (typeof LESSONS)[number];

const changed = createSignal();

/** Lets a battle hear of what Settings does over it. */
export const onLessonsChanged = changed.listen;

function seenIn(storage: GameStorage): readonly string[] {
  return soundValue(openSlot(storage, HINTS_FORMAT).read())?.seen ?? [];
}

function store(storage: GameStorage, seen: readonly string[]): void {
  openSlot(storage, HINTS_FORMAT).write({ seen: [...new Set(seen)] });
  changed.raise();
}

/** A note is shown until it has been answered once. These ids are stored too. */
type NoteId = 'erasure' | 'duelTarget';

export function isNoteAnswered(storage: GameStorage, note: NoteId): boolean {
  return seenIn(storage).includes(note);
}

export function answerNote(storage: GameStorage, note: NoteId): void {
  store(storage, [...seenIn(storage), note]);
}

export function lessonsLeft(storage: GameStorage): LessonId[] {
  const seen = seenIn(storage);
  return LESSONS.filter((lesson) => !seen.includes(lesson));
}

export function finishLessons(storage: GameStorage, lessons: readonly LessonId[]): void {
  store(storage, [...seenIn(storage), ...lessons]);
}

/** Whatever else has been seen stays seen. */
export function restartLessons(storage: GameStorage): void {
  const others = seenIn(storage).filter((id) => !LESSONS.some((lesson) => lesson === id));
  store(storage, others);
}
