import type { Point } from '../../core/geometry';

/** The middle of a marching rank. Its members keep their places beside it. */
export interface Rank extends Point {
  /** The way it faces, about a tile long. */
  heading: Point;
  travelled: number;
  readonly flies: boolean;
  /** `across` is in units to the right of the middle. */
  members: { readonly id: number; readonly across: number }[];
}

/** A pack on the march. */
export interface March {
  readonly waveIndex: number;
  readonly serial: number;
  isRunning: boolean;
  /** Front to back. */
  readonly ranks: Rank[];
}
