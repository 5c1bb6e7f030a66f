import type { Animation } from '../figure';
import type { Point } from '../kit/paths';

/** One frame of the paper doll. Angles are degrees clockwise. */
export interface DollPose {
  legs?: number;
  lifted?: 'near' | 'far';
  bob?: number;
  lean?: number;
  /** Offset of the weapon hand from where it rests. */
  hand?: Point;
  turn?: number;
  /** How far a bowstring is drawn. */
  pull?: number;
  strikes?: boolean;
  /** From 0, just hit, to 1, flat on the ground. */
  fall?: number;
}

export type AttackStyle = 'swing' | 'shoot' | 'cast' | 'stab' | 'thrust';

const IDLE: DollPose[] = [{}, { bob: 1, hand: [0, 0.3], turn: 3 }];

const WALK: DollPose[] = [
  { legs: 34, hand: [-1.5, 0], turn: -8, lean: 4 },
  { lifted: 'far', bob: -2, lean: 2 },
  { legs: -34, hand: [1.5, -1], turn: 10, lean: 4 },
  { lifted: 'near', bob: -2, lean: 2 },
];

/** Ready, wind-up, strike, recover. */
const ATTACKS: Record<AttackStyle, DollPose[]> = {
  swing: [
    { hand: [1, -8], turn: -20, lean: -6 },
    { hand: [3, -15], turn: -44, lean: -14, legs: 14 },
    { hand: [3, -3], turn: 56, lean: 15, legs: 34, strikes: true },
    { hand: [0, 0], turn: 66, lean: 7, legs: 20 },
  ],
  shoot: [
    { hand: [2, -3], pull: 2 },
    { hand: [5, -4], pull: 8, lean: -8, legs: 22 },
    { hand: [5, -4], turn: -10, lean: 4, legs: 22, strikes: true },
    { hand: [1, -1], turn: 14 },
  ],
  cast: [
    { hand: [1, -4], turn: -6 },
    { hand: [3, -9], turn: -10, lean: -9, bob: -2 },
    { hand: [3, -3], turn: 30, lean: 10, legs: 26, strikes: true },
    { hand: [1, 0], turn: 14, lean: 4 },
  ],
  stab: [
    { hand: [-2, 0], turn: 20, lean: -5 },
    { hand: [-6, 1], turn: 48, lean: -12, bob: 1.5, legs: 20 },
    { hand: [7, -5], turn: 24, lean: 20, legs: 44, strikes: true },
    { hand: [2, -1], turn: 30, lean: 8, legs: 20 },
  ],
  thrust: [
    { hand: [-3, 0], turn: 50, lean: -5 },
    { hand: [-11, 0], turn: 86, lean: -12, bob: 1.5, legs: 20 },
    { hand: [2, -3], turn: 62, lean: 14, legs: 44, strikes: true },
    { hand: [-2, -1], turn: 58, lean: 6, legs: 20 },
  ],
};

const DEATH: DollPose[] = [
  { fall: 0.12, lean: -10, hand: [3, -7], turn: 10, legs: 16 },
  { fall: 0.5, lean: -8, hand: [3, -5], turn: 50, legs: 34 },
  { fall: 0.92, bob: -1, hand: [0, 0], turn: 100, legs: 44 },
  { fall: 1, hand: [-7, 2], turn: 150, legs: 14 },
];

export function dollPoses(attack: AttackStyle): Record<Animation, DollPose[]> {
  return { idle: IDLE, walk: WALK, attack: ATTACKS[attack], death: DEATH };
}
