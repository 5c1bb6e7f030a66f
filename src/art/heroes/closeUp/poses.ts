import type { Point } from '../../kit/paths';
import type { AttackStyle } from '../poses';
import type { Mood } from './heads';

export type HeroPoseName = 'ready' | 'strike' | 'guard' | 'hurt' | 'triumph';

/** The elbow and the hand, or the knee and the ankle, of a dwarf. */
export type Limb = readonly [joint: Point, end: Point];

export interface CloseUpPose {
  mood: Mood;
  /** In degrees, as are `nod`, the turns and how far the cape streams out in the `wind`. */
  lean: number;
  nod: number;
  weaponArm: Limb;
  weaponTurn: number;
  offArm: Limb;
  nearLeg: Limb;
  farLeg: Limb;
  footTurns: Point;
  wind: number;
  /** How far a bowstring is drawn back. */
  pull?: number;
}

function limb(jointX: number, jointY: number, endX: number, endY: number): Limb {
  return [
    [jointX, jointY],
    [endX, endY],
  ];
}

const READY: CloseUpPose = {
  mood: 'keen',
  lean: 3,
  nod: -2,
  weaponArm: limb(66, -86, 90, -94),
  weaponTurn: 18,
  offArm: limb(-66, -90, -66, -68),
  nearLeg: limb(-32, -30, -42, -14),
  farLeg: limb(36, -34, 38, -14),
  footTurns: [0, 0],
  wind: 6,
};

const LUNGE: CloseUpPose = {
  mood: 'shouting',
  lean: 24,
  nod: -16,
  weaponArm: limb(70, -106, 100, -116),
  weaponTurn: 24,
  offArm: limb(-62, -92, -66, -74),
  nearLeg: limb(-48, -32, -78, -22),
  farLeg: limb(46, -42, 40, -14),
  footTurns: [66, 14],
  wind: 30,
};

const AIM: CloseUpPose = {
  ...READY,
  lean: -2,
  weaponArm: limb(70, -98, 98, -98),
  weaponTurn: 2,
  offArm: limb(-22, -86, 26, -96),
  pull: 11,
};

const SHARED = {
  guard: {
    ...READY,
    lean: -7,
    nod: 9,
    weaponArm: limb(64, -84, 84, -104),
    weaponTurn: 6,
    offArm: limb(-16, -78, 34, -82),
    wind: 16,
  },
  hurt: {
    ...READY,
    mood: 'hurt',
    lean: -22,
    nod: -10,
    weaponArm: limb(70, -100, 94, -84),
    weaponTurn: 58,
    offArm: limb(-70, -104, -92, -112),
    farLeg: limb(42, -44, 62, -26),
    footTurns: [0, -38],
    wind: 0,
  },
  triumph: {
    ...READY,
    mood: 'glad',
    lean: -5,
    nod: -5,
    weaponArm: limb(72, -116, 92, -146),
    weaponTurn: 16,
    wind: 14,
  },
} satisfies Record<string, CloseUpPose>;

const THRUST: CloseUpPose = { ...LUNGE, weaponArm: limb(72, -110, 104, -122), weaponTurn: 56 };

export const POSES: Readonly<Record<AttackStyle, Record<HeroPoseName, CloseUpPose>>> = {
  swing: { ...SHARED, ready: READY, strike: LUNGE },
  stab: { ...SHARED, ready: { ...READY, lean: 9, nod: -8, weaponTurn: 36 }, strike: THRUST },
  thrust: { ...SHARED, ready: READY, strike: THRUST },
  shoot: {
    ...SHARED,
    ready: AIM,
    strike: {
      ...AIM,
      mood: 'shouting',
      lean: -6,
      offArm: limb(-70, -100, -88, -122),
      pull: 0,
      wind: 26,
    },
  },
  cast: {
    ...SHARED,
    ready: { ...READY, weaponTurn: 8 },
    strike: { ...LUNGE, lean: 12, nod: -8, weaponArm: limb(72, -104, 104, -106), weaponTurn: 34 },
  },
};
