import type { Drawing } from './kit/drawing';

export type Animation = 'idle' | 'walk' | 'attack' | 'death';

/** An animated character. It faces right, with its origin on the ground between its feet. */
export interface Figure {
  /** An attack lands on its third frame. The last death frame is the body left on the ground. */
  frames: Record<Animation, readonly Drawing[]>;
  /** From the ground to the top of the head. Fliers are drawn already in the air. */
  height: number;
  /** How much of that height is the air under a flier. */
  altitude?: number;
  /** Half the width of the ground shadow, which is not part of the frames. */
  footRadius: number;
}

/** How far a picture reaches from its origin. */
export type Extent = readonly [left: number, up: number, right: number, down: number];

/** The room a figure needs, kept tight because every pixel of it is baked. */
export type Room = readonly [standing: Extent, attacking: Extent, dying: Extent];

/** Draws every pose of every animation, each in the room that its animation needs. */
export function drawFrames<Pose>(
  poses: Record<Animation, readonly Pose[]>,
  [standing, attacking, dying]: Room,
  draw: (pose: Pose) => string,
): Figure['frames'] {
  const drawAll = (animation: Animation, [left, up, right, down]: Extent): Drawing[] => {
    const bounds = { x: -left, y: -up, width: left + right, height: up + down };
    return poses[animation].map((pose) => ({ markup: draw(pose), bounds }));
  };
  return {
    idle: drawAll('idle', standing),
    walk: drawAll('walk', standing),
    attack: drawAll('attack', attacking),
    death: drawAll('death', dying),
  };
}

/** The markup of a figure standing still, to set in a larger picture. */
export function atRest({ frames }: Figure): string {
  return frames.idle[0]?.markup ?? '';
}
