import * as z from 'zod/mini';
import { openSlot, soundValue, type SaveFormat } from './slot';
import type { GameStorage } from './storage';

/** Nearly three years of playing every day. */
const MOST_DAYS = 1000;

/** A day's first try. Days are kept by date and not by the latest, so a clock may go either way. */
export interface FirstTry {
  readonly date: string;
  /** `null` while it goes on, and for good if it is given up. */
  readonly result: { readonly won: boolean; readonly score: number } | null;
}

export const DAILY_TRIES_FORMAT: SaveFormat<{ tries: FirstTry[] }> = {
  store: 'dailyTries',
  version: 1,
  schema: z.object({
    tries: z.array(
      z.object({
        date: z.string(),
        result: z.nullable(z.object({ won: z.boolean(), score: z.int() })),
      }),
    ),
  }),
};

export function utcToday(): string {
  return new Date().toISOString().slice(0, 10);
}

export function firstTries(storage: GameStorage): readonly FirstTry[] {
  return soundValue(openSlot(storage, DAILY_TRIES_FORMAT).read())?.tries ?? [];
}

export function firstTryOn(storage: GameStorage, date: string): FirstTry | undefined {
  return firstTries(storage).find((each) => each.date === date);
}

/** A result that has been noted is never replaced. */
export function noteFirstTry(storage: GameStorage, tried: FirstTry): void {
  const tries = firstTries(storage);
  const noted = tries.find(({ date }) => date === tried.date);
  if (noted && (noted.result || !tried.result)) return;
  const others = tries.filter((each) => each !== noted);
  openSlot(storage, DAILY_TRIES_FORMAT).write({ tries: [...others, tried].slice(-MOST_DAYS) });
}
