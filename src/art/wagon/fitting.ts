import { inked, repeat } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';

/** How a module is to be drawn. */
export interface Build {
  /** From 1. */
  readonly level: number;
  /** Wood, then steel, then gold. */
  readonly trim: string;
  /** The instant in which it goes off. */
  readonly isActing: boolean;
}

/** One module's drawing, about its own foot. */
export interface Fitting {
  /** Where its foot is on the wagon, whose origin is on the ground. */
  readonly foot: readonly [x: number, y: number];
  /** The square that frames it alone: its middle, from the foot, and its side. */
  readonly frame: readonly [x: number, y: number, side: number];
  /** Whether it grows with its level, as all but wheels do. */
  readonly keepsSize?: boolean;
  readonly draw: (build: Build) => string;
}

/** The markup from a level on. */
export function fromLevel(least: number, { level }: Build, markup: string): string {
  return level >= least ? markup : '';
}

export function rivets(x: number, y: number, count: number, step: number): string {
  return repeat(count, (index) => inked(ellipse(x + index * step, y, 1.1), PALETTE.bone, 0.5));
}
