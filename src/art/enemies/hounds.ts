import { at, cel, flat, glow, inked, line, rod } from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { flame } from '../props/trinkets';
import { impact, sideEye, spellFlash, spike } from './parts';
import { quadruped } from './quadruped';
import type { Creature, Pose } from './rig';

interface Coat {
  fur: string;
  muzzle: string;
  tail: string;
  mane: string;
  markings?: string;
  horn?: string;
}

function houndHead(pose: Pose, { fur, muzzle, horn = '' }: Coat): string {
  const jaw =
    inked('M2 0L13 .5L12 4.5Q6 6.5 1 4Z', muzzle) + flat('M3-.5H13L11.5 2.6L4 2.4Z', '#a01e2c');
  return (
    inked('M3-5L6-12L8-4Z', shade(fur)) +
    at(0, 3, jaw, Math.abs(pose.swing) * 20) +
    cel(
      'M-4-4L-2.5-13L3-6.5Q8-6 9.5-2.5L16-1.5Q16.5 2.5 13 3L4 3.5L1 7L-5 4Z',
      fur,
      1.2,
      flat('M0 2Q7-1 17 .5V8H0Z', muzzle),
    ) +
    horn +
    flat('M7 3l1 2.3 1-2.3ZM10.5 3l1 2.3 1-2.3Z', '#fff') +
    flat(ellipse(15.5, -1, 1.8, 1.5), INK) +
    sideEye(pose, 4.8, -2.6, 0.85)
  );
}

function hound(pose: Pose, coat: Coat): string {
  return quadruped(pose, {
    hind: [-11, -12],
    fore: [5, -12],
    depth: 3.5,
    gait: 40,
    colour: coat.fur,
    leg: (colour) => cel('M-3.5-2H3.5L1.5 8Q4.5 8.5 4.5 11.5H-1.8Q-2 5-3.5-2Z', colour, 1),
    back: at(-13, -16, coat.tail, pose.flap * 10),
    body:
      cel(
        'M-15-14Q-16-21-7-21L6-23Q13-20 11-11Q6-7-2-10Q-8-10-10-8Q-15-9-15-14Z',
        coat.fur,
        2.2,
        coat.markings,
      ) + coat.mane,
    neck: [11, -20],
    head: houndHead(pose, coat),
  });
}

const GREY_COAT: Coat = {
  fur: '#8f9bb5',
  muzzle: '#e3e6ee',
  tail: cel(
    'M0-2Q-6-2-8-6Q-11-9-15-8Q-14-4-12-3L-14-1Q-8 6 0 3Z',
    '#8f9bb5',
    1.5,
    flat(ellipse(-15, -7, 4.5), '#e3e6ee'),
  ),
  mane: cel(
    'M12-26L4-28L5-25.5L-3-25.5L0-22.5L-5-20L-1-18L-3-14L2-14L3-9L7-11L11-7L14-14Z',
    '#59617a',
    1.5,
  ),
};

export const wolf: Creature = {
  height: 33,
  footRadius: 17,
  room: [
    [31, 37, 30, 2],
    [36, 37, 41, 3],
    [38, 45, 31, 10],
  ],
  death: 'roll',
  strike: impact(31, -11, 6),
  draw: (pose) => hound(pose, GREY_COAT),
};

const BURNING_COAT: Coat = {
  fur: '#b8322e',
  muzzle: '#f29a4a',
  tail: rod('M0 0Q-7 1-9-4', '#b8322e', 1.8) + at(-8, -3, flame(), -40, 0.9),
  markings: line('M-11-21l2 6M-6-21l2 6M-1-21l1 6', '#ffc531', 1.3),
  mane:
    at(-2, -19, flame(), -55, 0.9) +
    at(4, -19, flame(), -40, 1.35) +
    spike(3, -16, -100, 0.7, PALETTE.steel) +
    rod('M5-22Q3-13 10-10', PALETTE.iron, 2.6),
  horn: cel('M0-4Q-7-7-4-16Q-2-9 4-7Z', PALETTE.bone, 1),
};

export const hellhound: Creature = {
  height: 37,
  footRadius: 17,
  room: [
    [33, 39, 30, 2],
    [37, 39, 46, 3],
    [42, 46, 31, 10],
  ],
  death: 'roll',
  aura: glow(-3, -24, 19, 'fire', 14),
  strike: spellFlash(32, -11, 10, 'fire'),
  draw: (pose) => hound(pose, BURNING_COAT),
};
