import type { RunFilter } from '../../save/hall/listing';

/** Where the player stands in the Hall. It is kept while a run is read or watched. */
export interface HallPlace {
  readonly tab: string;
  readonly filter: RunFilter;
  /** How many newer runs come before the first that is shown. */
  readonly skipped: number;
}

export const HALL_DOOR: HallPlace = { tab: 'runs', filter: 'all', skipped: 0 };

export interface OpenRun {
  readonly type: 'open_run';
  readonly runId: string;
  readonly from: HallPlace;
}
