import type { Point } from '../core/geometry';
import type { Phrase } from '../core/phrase';

/** Something on the field that a player should see and that is no unit: a part, a brazier, a sign. */
export interface Mark extends Readonly<Point> {
  /** Names its drawing. */
  readonly look: string;
  readonly facing?: 1 | -1;
  /** How far along the work on it is, in percent. */
  readonly progress?: number;
  readonly label?: Phrase;
  /** Lines beneath it, where the top bar cannot cover them: what it is, then what comes of it. */
  readonly captions?: readonly Phrase[];
  /** In units: the ring round it that a hero should stand in. */
  readonly reach?: number;
  /** The unit over whose head it is. */
  readonly carrierId?: number;
  /** Whether it lies on the ground, under everything that stands. */
  readonly isFlat?: boolean;
  /** Whether an arrow points at it while it is out of sight. */
  readonly isSought?: boolean;
}
