import type { Point } from '../../core/geometry';
import type { DeedTally } from '../../heroes/deedTally';
import type { Measure } from '../../heroes/renown';

/** What one hero has done in this battle. */
export interface HeroDeeds extends DeedTally {
  readonly unitId: number;
  /** Where it stood a second ago, and how far it has come, in units. */
  lastSeen: Point;
  walked: number;
  /** The deeds that it has yet to reach, and the figure that each needs from this battle. */
  readonly sought: {
    readonly deedId: string;
    readonly measure: Measure;
    readonly needed: number;
  }[];
}
