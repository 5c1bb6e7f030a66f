import type { Pose } from '../../../content/pictures/picture';
import { appearanceOf } from '../../heroes/appearance';
import { doll, headHeight } from '../../heroes/doll';
import { dressed } from '../../heroes/gear/dressed';
import type { HeroLook } from '../../heroes/heroFigure';
import type { DollPose } from '../../heroes/poses';
import { at, fade, flat, inked, line, scaled } from '../../kit/marks';
import { INK } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { silhouette } from './hues';

type Mood = 'calm' | 'shout' | 'afraid' | 'still';

const SCALE = 2.25;

/** Wilder than the field's poses, because a card has one frame to tell its story in. */
export const POSES: Readonly<Record<Pose, readonly [mood: Mood, pose: DollPose, tilt?: number]>> = {
  stand: ['calm', {}],
  swing: ['shout', { hand: [4, -3], turn: 40, lean: 14, legs: 50 }],
  raise: ['shout', { hand: [4, -14], turn: -18, lean: -8, legs: 36 }],
  spin: ['shout', { hand: [5, -2], turn: 72, lean: -8, legs: 44 }],
  loose: ['calm', { hand: [5, -6], turn: -8, lean: -2, legs: 30 }],
  cast: ['shout', { hand: [3, -3], turn: 34, lean: 6, legs: 40 }],
  dash: ['calm', { hand: [6, -4], turn: 20, lean: 24, legs: 76 }],
  fly: ['shout', { hand: [6, -9], turn: 0, lean: 6, legs: 50 }, 30],
  cower: ['afraid', { hand: [0, -2], turn: -4, lean: -12, legs: 14 }],
  windUp: ['calm', { hand: [6, -13], turn: -26, lean: -16, legs: 30 }],
  thrust: ['shout', { hand: [8, -4], turn: 52, lean: 14, legs: 60 }],
  guard: ['calm', { hand: [3, -3], turn: -14, lean: -7, legs: 40, bob: 2 }],
  aim: ['calm', { hand: [6, -4], pull: 8, lean: -4, legs: 30 }],
  aimHigh: ['calm', { hand: [6, -5], pull: 8, lean: -10, legs: 30 }, -24],
  throw: ['shout', { hand: [8, -9], turn: 16, lean: 12, legs: 56 }],
  sneak: ['calm', { hand: [2, 1], turn: 30, lean: 20, legs: 40, bob: 3 }],
  leap: ['shout', { hand: [5, -14], turn: -10, lean: -6, legs: 80 }, 18],
  roar: ['shout', { hand: [7, -9], turn: 6, lean: -12, legs: 44 }],
  focus: ['still', { hand: [2, -2], turn: -8 }],
  hurt: ['afraid', { hand: [5, -6], turn: 40, lean: -14, legs: 36 }, -16],
};

const SHOUT =
  inked('M-3-1.2Q0-.4 3-1.4Q3 3.6 0 3.6T-3-1.2Z', '#5e1420', 0.8) +
  flat('M-2.3-.7Q0 0 2.3-.8V.5H-2.2Z', '#fff') +
  flat(ellipse(0, 2.5, 1.5, 0.8), '#f0626a');
const WIDE_EYES =
  inked(ellipse(1, 1, 3, 3.4) + ellipse(7.6, 1, 2.6, 3.2), '#fff', 0.7) +
  flat(ellipse(1.8, 0, 0.9) + ellipse(8.2, 0, 0.9), INK);
const CLOSED_EYES = line('M-1.4 1Q1 3.4 3.4 1M5.6 1Q7.5 3.2 9.4 1', INK, 1.2);

/** A hero about the middle of the face, so that a crop never loses it, facing right. */
export function hero(look: HeroLook, name: Pose): string {
  const [mood, pose, tilt = 0] = POSES[name];
  const [race, outfit] = dressed(appearanceOf(look));
  const isBearded = look.race_id === 'dwarf';
  const isOpenMouthed = mood === 'shout' || mood === 'afraid';
  // A dwarf's `mouth` holds his brows; his real mouth goes over the beard.
  const brows = mood === 'afraid' ? '' : race.mouth;
  const mouth = isOpenMouthed ? at(4.4, 5.6, SHOUT, 0, 0.8) : race.mouth;
  const face = {
    eyes: { calm: race.eyes, shout: race.eyes, afraid: WIDE_EYES, still: CLOSED_EYES }[mood],
    mouth: isBearded ? brows : mouth,
    overHat: race.overHat + (isBearded && isOpenMouthed ? at(5, 11, SHOUT, 0, 1.15) : ''),
  };
  const figure = at(0, headHeight(race), doll({ ...race, ...face }, outfit, pose));
  return at(0, 0, scaled(SCALE, figure), tilt);
}

/** Two fading copies, to go behind a figure that faces right. */
export function afterimages(figure: string, colour: string): string {
  const copy = (step: number): string =>
    at(-17 * step, 3 * step, fade(0.8 - step * 0.26, silhouette(figure, colour)));
  return copy(2) + copy(1);
}
