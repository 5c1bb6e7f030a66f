import { leg } from '../../heroes/doll';
import { dagger } from '../../heroes/weapons';
import { at, cel, flat, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse, star } from '../../kit/paths';
import { biped } from '../biped';
import { glare, grin, slash } from '../parts';
import type { Creature, Pose } from '../rig';

const FUR = '#a9a29b';
const MASK = '#453a4d';
const SACKING = '#e0b567';

function coin(x: number, y: number, radius: number): string {
  return (
    cel(ellipse(x, y, radius), PALETTE.gold, radius / 3.5, '', { outline: 0.8 }) +
    flat(star(x, y, radius * 0.65, radius * 0.25, 4), '#fff8c9')
  );
}

const SACK =
  coin(-2, -14, 3) +
  coin(3, -15, 3) +
  cel('M-4-9L-7-14Q0-11 7-14L4-9Q12-4 10 5Q8 11 0 11T-11 4Q-12-4-4-9Z', SACKING, 2) +
  rod('M-4-9H4', PALETTE.red, 1.2) +
  coin(-3, 1, 4.2);

const RINGED_TAIL = cel(
  'M0-2Q-7-2-10-5Q-16-8-18-4Q-17 4-8 4Q-3 4 0 2Z',
  FUR,
  1.2,
  line('M-5-5V6M-10-7L-11 6M-16-8L-17 4', MASK, 2.6),
);

function raccoonHead(pose: Pose): string {
  const ear = cel('M-3 0Q-4-7 0-8Q4-6 3 0Z', FUR, 1, flat(ellipse(0, -3, 1.4, 2.6), MASK));
  const face =
    flat('M-12 2Q2-1 13 2V9H-12Z', '#fff6e6') + flat('M-11-3Q-2-7 3-3Q7-6 12-3V2L3 1L-11 3Z', MASK);
  return (
    at(-5, -5, ear, -20) +
    at(6, -5, ear, 20) +
    cel('M-8-2Q-8-8 1-8T9.5-2L12 3Q7 8 1 8T-11 3Z', FUR, 1.4, face) +
    glare(pose, 3, -1.4) +
    grin(3, 5.2, 0.7) +
    inked(ellipse(4, 2.4, 1.7, 1.1), INK, 0.5)
  );
}

export const cutpurse: Creature = {
  height: 38,
  footRadius: 11,
  room: [
    [25, 45, 26, 3],
    [31, 45, 38, 6],
    [33, 42, 27, 12],
  ],
  death: 'topple',
  strike: slash(28, -4, 0.9, PALETTE.gold) + coin(30, -19, 3),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [2.6, -6.4], colour: MASK, draw: (colour) => at(0, 0, leg(colour), 0, 0.8) },
      back: at(-4, -7, RINGED_TAIL, pose.flap * 10) + at(-11, -23, SACK, pose.flap * 4 - 14),
      body:
        cel('M-5-16H5Q8-9 6-4H-6Q-8-9-5-16Z', '#fff6e6', 1.4, line('M-8-11H8M-8-7H8', MASK, 2)) +
        inked('M-5-15H8L3-9Z', PALETTE.red, 0.8),
      neck: [3, -21],
      head: raccoonHead(pose),
      shoulder: [4, -12],
      hand: [13, -8],
      arms: { colour: shade(FUR, 0.1), width: 2.4, fist: MASK },
      weapon: at(0, 0, dagger(), 0, 0.75),
      grip: 56,
    }),
};
