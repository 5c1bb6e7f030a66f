import { drawFrames, type Animation, type Figure, type Room } from '../figure';
import { at, contour } from '../kit/marks';

/** One frame of any enemy. */
export interface Pose {
  /** From -1 to 1: which leg is ahead. */
  stride: number;
  /** From -1, wings up, to 1, wings down; cloaks, tails and flames sway with it too. */
  flap: number;
  bob: number;
  /** From -1, wound up, to 1, striking. */
  swing: number;
  /** Above 0 once dead; 1 on the ground. */
  fall: number;
}

export interface Creature {
  height: number;
  footRadius: number;
  room: Room;
  /** On its back, legs in the air, or into a heap. */
  death: 'topple' | 'roll' | 'slump';
  draw: (pose: Pose) => string;
  /** How far above its origin a flier is held; `height` includes it. */
  altitude?: number;
  /** Glows behind the living body. */
  aura?: string;
  /** Glows behind the tip of a staff while it is held at rest. */
  staffLight?: string;
  /** Flashes in front as the blow lands. */
  strike?: string;
}

const REST: Pose = { stride: 0, flap: 0, bob: 0, swing: 0, fall: 0 };

function poses(...changes: Partial<Pose>[]): Pose[] {
  return changes.map((change) => ({ ...REST, ...change }));
}

const POSES: Record<Animation, Pose[]> = {
  idle: poses({ flap: -0.4 }, { flap: 0.5, bob: 1, swing: 0.04 }),
  walk: poses(
    { stride: 1, flap: -1 },
    { flap: 0.1, bob: -1.6 },
    { stride: -1, flap: 1 },
    { flap: -0.2, bob: -1.3 },
  ),
  attack: poses(
    { swing: -0.5, flap: -0.4 },
    { swing: -1, flap: -1, stride: -0.4, bob: -1 },
    { swing: 1, flap: 1, stride: 1, bob: 1 },
    { swing: 0.5, flap: 0.3, stride: 0.5 },
  ),
  death: poses(
    { fall: 0.12, swing: -0.5, flap: -1, stride: 0.4 },
    { fall: 0.5, flap: -0.5, stride: 1 },
    { fall: 0.9, swing: 0.5, flap: 0.4, stride: -0.6 },
    { fall: 1, swing: 1, flap: 1, stride: 0.4 },
  ),
};

/** How far the whole body draws back and darts forward in an attack. */
const LUNGE = 3;

function collapse(
  { death, height, footRadius, altitude = 0 }: Creature,
  body: string,
  fall: number,
): string {
  const size = height - altitude;
  switch (death) {
    case 'topple':
      return at(size * 0.42 * fall, -footRadius * 0.6 * fall, body, -88 * fall, 1 - 0.22 * fall, 1);
    case 'roll':
      // It rears up, then lands upside down.
      return fall <= 0.5
        ? at(0, -size * 0.4 * fall, body, -60 * fall)
        : at(0, -size * (1.6 - fall), body, 90 * (1 - fall), 1, -0.85);
    case 'slump':
      return at(0, 0, body, 0, 1 + 0.25 * fall, 1 - 0.62 * fall);
  }
}

function drawPose(creature: Creature, pose: Pose): string {
  const { altitude = 0, aura = '', staffLight = '', strike = '' } = creature;
  const body = creature.draw(pose);
  if (pose.fall)
    return at(0, -altitude * (1 - pose.fall), contour(collapse(creature, body, pose.fall)));
  const behind = Math.abs(pose.swing) < 0.5 ? aura + staffLight : aura;
  return at(
    LUNGE * pose.swing,
    -altitude,
    behind + contour(body) + (pose.swing === 1 ? strike : ''),
  );
}

export function animate(creature: Creature): Figure {
  const { height, altitude, footRadius, room } = creature;
  return {
    frames: drawFrames(POSES, room, (pose) => drawPose(creature, pose)),
    height,
    altitude,
    footRadius,
  };
}
