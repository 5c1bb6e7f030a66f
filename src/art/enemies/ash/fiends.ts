import { leg } from '../../heroes/doll';
import { greatsword, staff } from '../../heroes/weapons';
import { at, cel, fade, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { biped } from '../biped';
import { batWing, eyeLights, glare, grin, impact, SKULL, slash, spellFlash, spike } from '../parts';
import type { Creature } from '../rig';

const IMP_SKIN = '#ff6f43';
const TRIDENT =
  rod('M0 7V-13', PALETTE.woodDark, 1.3) +
  rod('M-3.5-19V-15Q0-11 3.5-15V-19M0-13V-21', PALETTE.gold, 1.1);

export const imp: Creature = {
  height: 32,
  footRadius: 8,
  room: [
    [21, 37, 26, 6],
    [24, 40, 41, 6],
    [24, 37, 33, 12],
  ],
  death: 'topple',
  aura: fade(0.7, glow(-2, -12, 17, 'portal')),
  strike: impact(31, -7, 6),
  draw: (pose) =>
    biped(pose, {
      legs: { hip: [2.2, -5.6], colour: IMP_SKIN, draw: (colour) => at(0, 0, leg(colour), 0, 0.7) },
      back:
        rod('M-3-6Q-12-1-14-7', IMP_SKIN, 1.2) +
        inked('M-17-6L-15.5-12L-11-7.5Z', PALETTE.gold) +
        at(-3, -13, batWing('#b44be0', '#57206f', -0.75), 12 - pose.flap * 16),
      body: cel(ellipse(0, -9, 5, 5.5), IMP_SKIN, 1.2, flat(ellipse(1.5, -8, 2.6, 3.4), '#ffc98a')),
      neck: [1, -18.5],
      head:
        mirrored(cel('M-7-3Q-12-8-8-15Q-7-9-2-7Z', PALETTE.bone, 1)) +
        cel('M-8-1Q-8-8 0-8T8.5-1Q8 5 2 7.5Q-7 6-8-1Z', IMP_SKIN, 1.5) +
        glare(pose, 2, -1.8) +
        grin(2, 3.4, 1.05),
      shoulder: [3.5, -11],
      hand: [11, -8],
      arms: { colour: IMP_SKIN, width: 2 },
      weapon: TRIDENT,
      grip: 22,
    }),
};

const BLACK_STEEL = '#6a6f94';
const EMBER = '#ff5a3c';
const TOWER_SHIELD =
  cel('M-10-14L0-17L10-14V7L0 16L-10 7Z', PALETTE.steel, 1.2) +
  cel('M-7.5-12L0-14.2L7.5-12V6L0 12.5L-7.5 6Z', '#8a2fb8', 1.8) +
  at(0, -2, SKULL, 0, 0.85);

export const darkKnight: Creature = {
  height: 56,
  footRadius: 16,
  room: [
    [33, 61, 34, 5],
    [36, 64, 59, 5],
    [39, 63, 40, 12],
  ],
  death: 'topple',
  aura: fade(0.6, glow(-8, -20, 24, 'portal')),
  strike: slash(52, -8, 1.7, '#f3c9ff'),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [5, -12],
        colour: BLACK_STEEL,
        draw: (colour) => at(0, 0, leg(colour), 0, 1.35, 1.55),
      },
      back: cel(`M-8-33Q-21-22 ${-25 + pose.flap * 1.5} -3L-18-6L-14-2L4-8Z`, '#c22a38', 2),
      body:
        cel(
          'M-11-32Q0-36 11-32Q12-22 8-17L11-9H-10L-8-17Q-12-22-11-32Z',
          BLACK_STEEL,
          2.2,
          line('M-9-17H9', PALETTE.gold, 2) + line('M3-32V-19M-9-13H10', INK, 0.8),
        ) + spike(11, -32, 45, 1.1, PALETTE.steel),
      neck: [2, -39],
      head:
        mirrored(cel('M-7-2Q-18-5-14-19Q-12-9-5-8Z', PALETTE.bone, 1.2)) +
        cel(
          'M-8.5 6Q-11-9 0-11Q11-9 9 6L2 10Z',
          BLACK_STEEL,
          1.8,
          line('M2-11V-3', PALETTE.steel, 1.6),
        ) +
        flat('M-6-3.5L2-1.5L9-3.5V1.5L3.5 2.5V8H.5V2.5L-6 1.5Z', INK) +
        eyeLights(pose, 1.8, -0.4, 1.15, EMBER),
      shoulder: [10, -29],
      hand: [19, -19],
      arms: { colour: BLACK_STEEL, width: 5 },
      pauldron:
        spike(-3, -4, -35, 1.2, PALETTE.steel) + cel(ellipse(0, -1, 6.5, 5), BLACK_STEEL, 1.5),
      weapon: greatsword('#c5bfe0', '#a23be0'),
      grip: 18,
      offHand: at(4, 0, TOWER_SHIELD, -4, 0.95),
    }),
};

const GRANITE = '#b9c6cc';

export const gargoyle: Creature = {
  height: 60,
  altitude: 20,
  footRadius: 13,
  room: [
    [34, 69, 35, 1],
    [38, 70, 38, 1],
    [37, 68, 25, 19],
  ],
  death: 'topple',
  strike: slash(29, -4, 1.1),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [4.5, -9],
        colour: GRANITE,
        draw: (colour) => cel('M-3-2Q7-3 5 3L2 5L5 9L1 8L-2 9L-2 4Z', colour, 1.2),
      },
      back:
        mirrored(at(5, -24, batWing('#3f9a94', '#d5dee2', 1.3), pose.flap * 22 - 10)) +
        rod('M-4-9Q-13-2-16-8', GRANITE, 2) +
        inked('M-19-7L-18-14L-12-9Z', GRANITE),
      body: cel(
        'M-10-24L0-27L10-24L7-12L4-7H-4L-7-12Z',
        GRANITE,
        2,
        line('M-8-18L1-16L9-18M-4-12H6', INK, 0.8) + line('M-3-17l2 3l-2 3', '#ff8a3c', 1),
      ),
      neck: [2, -28],
      head:
        mirrored(cel('M-4-6Q-13-13-13-2Q-10-6-6-1Z', '#5d6677', 1)) +
        cel('M-7-4L-3-8H4L8-4L8.5 4L4 8H-3L-7 4Z', GRANITE, 1.5, line('M0-8l1 3', INK, 0.7)) +
        glare(pose, 1.4, -1.8, 0.95, '#ff9a3c') +
        line('M-3.5 4.5H6.5') +
        spike(-2, 5.5, -8, 0.55) +
        spike(5, 5.5, 8, 0.55),
      shoulder: [9, -21],
      hand: [16, -14],
      arms: { colour: GRANITE, width: 4.2 },
      weapon: spike(-1.5, -1, -20, 0.8) + spike(1.5, -1, 20, 0.8),
      grip: 70,
    }),
};

const CULT_RED = '#c22f52';
const HOURGLASS =
  inked('M-4-29H4L.8-23L4-17H-4L-.8-23Z', '#ffe9a8', 0.8) +
  flat('M-3-17.5L0-21.5L3-17.5Z', '#ff7a1f') +
  rod('M-4.5-29.5H4.5', PALETTE.gold, 1.2);

export const warlock: Creature = {
  height: 48,
  footRadius: 12,
  room: [
    [22, 55, 33, 5],
    [26, 56, 53, 6],
    [35, 53, 45, 7],
  ],
  death: 'topple',
  staffLight: glow(19, -37, 13, 'fire'),
  strike: spellFlash(35, -29, 14, 'portal'),
  draw: (pose) =>
    biped(pose, {
      body:
        cel(
          `M-6-25H6Q9-12 ${12 + pose.stride} 0Q0 2 ${-13 + pose.stride} 0Q-8-12-6-25Z`,
          CULT_RED,
          2.2,
          inked('M-14 2V-4L-9-8L-7-3L-3-9L0-3L4-9L7-3L11-8L14 2Z', '#ffa62b', 0.7),
        ) + cel('M-14-27L0-24L14-27L9-19L1-15L-9-19Z', PALETTE.gold, 1.2),
      neck: [1, -30],
      head:
        cel('M-9 5Q-11-5-5-11Q-3-17-8-21Q5-19 7-9Q11-3 9.5 5Q1 9-9 5Z', CULT_RED, 1.8) +
        inked('M-4.5 3Q-4-5 3-7Q8.5-3 8 3Q2 7-4.5 3Z', '#24122e') +
        eyeLights(pose, 2.2, 0, 1, '#ffe83d') +
        cel('M-4-7Q-16-10-15 0Q-13 6-7 3Q-12 1-10-2Q-8-4-5-2Z', PALETTE.bone, 1),
      shoulder: [6, -20],
      hand: [16, -14],
      arms: { colour: CULT_RED, width: 4, fist: '#b79be0' },
      weapon: staff(HOURGLASS, PALETTE.iron),
      grip: 7,
      sweep: 0.45,
      offHand: pose.fall ? '' : at(-3, -1, flame('#c24bf0', '#f7d9ff'), pose.flap * 10 - 20, 0.75),
    }),
};
