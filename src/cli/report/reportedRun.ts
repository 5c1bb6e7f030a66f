import type { MeasuredRun } from '../../kpi/batchKpi';

/** A run as the report needs it. */
export interface ReportedRun extends MeasuredRun {
  readonly result: {
    readonly seed: string;
    readonly chapter_index: number;
    /** A stage's. */
    readonly stars?: number;
    /** A Trials run's. */
    readonly duels_won?: number;
  };
  /**
   * The starting heroes, as they ended. Recruits are left out: only runs that went well have one,
   * which would inflate the win rate of its race and class.
   */
  readonly heroes: readonly {
    readonly race_id?: string;
    readonly class_id: string;
    readonly job_id: string | null;
  }[];
}
