/** Where a run's seed came from: the game itself, the player, a shared link, or the date. */
export const RUN_ORIGINS = ['fresh', 'typed', 'link', 'daily'] as const;

export type RunOrigin = (typeof RUN_ORIGINS)[number];

/** A try at one day's road. */
export interface DailyTry {
  /** The UTC date, as YYYY-MM-DD. */
  readonly date: string;
  /** Every try but the day's first. */
  readonly is_practice: boolean;
}
