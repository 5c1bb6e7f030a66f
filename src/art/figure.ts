import type { Drawing } from './kit/drawing';

export type Animation = 'idle' | 'walk' | 'attack' | 'death';

/** An animated character. It faces right, with its origin on the ground between its feet. */
export interface Figure {
  /** An attack lands on its third frame. The last death frame is the body left on the ground. */
  frames: Record<Animation, readonly Drawing[]>;
  /** From the ground to the top of the head. Fliers are drawn already in the air. */
  height: number;
  /** Half the width of the ground shadow, which is not part of the frames. */
  footRadius: number;
}
