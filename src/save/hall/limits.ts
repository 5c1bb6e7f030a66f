const MEGABYTE = 1024 * 1024;

/** The history is held within these, so that an export is always within an import's limits. */
export const HISTORY_LIMITS = {
  /** Past either, the oldest runs that are not pinned give way. The totals still count them. */
  runs: 5000,
  bytes: 100 * MEGABYTE,
  /** So many of the newest runs keep their replays without being pinned. */
  recentReplays: 30,
  pins: 200,
  pinnedBytes: 50 * MEGABYTE,
} as const;

/** The history, with room for all that `localStorage` can hold. */
export const LARGEST_EXPORT_MEGABYTES = 128;
