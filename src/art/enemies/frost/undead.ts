import { buckler, sword } from '../../heroes/weapons';
import { at, cel, flat, glow, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { box, ellipse } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { biped } from '../biped';
import { eyeLights, glare, SKULL, slash, spellFlash, spike } from '../parts';
import type { Creature } from '../rig';

const BONE = PALETTE.bone;
const SOUL = '#5af0ff';

export const skeleton: Creature = {
  height: 37,
  footRadius: 9,
  room: [
    [16, 45, 25, 3],
    [18, 44, 39, 3],
    [28, 43, 27, 7],
  ],
  death: 'topple',
  strike: slash(33, -4, 1.1),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [2.6, -9],
        colour: BONE,
        draw: (colour) => rod('M0 0L.8 4L0 7.5H3', colour, 1.7),
      },
      body:
        cel('M-5-11H5L6-6L2-7L0-4L-2-7L-6-6Z', '#3f5fa8', 1) +
        cel(
          'M-5.5-20H5.5Q6.5-12 0-11Q-6.5-12-5.5-20Z',
          BONE,
          1,
          line('M-6-17.3L-.5-16.5M2-16.5L6-17.3M-5-14.5L-.5-14M2-14L5-14.5'),
        ),
      neck: [1.5, -26],
      head:
        at(0, 0, SKULL, 0, 1.25) +
        eyeLights(pose, 0, 0.2, 0.95, SOUL) +
        spike(-1, -10, -8, 0.7, PALETTE.steel) +
        cel(
          'M-9.5 1Q-11-11 0-11T9-4Q0-6-6-3.5L-6.5 2Z',
          '#66738f',
          1.4,
          flat(ellipse(3, -8, 2.4, 1.4), '#b0702f'),
        ),
      shoulder: [5, -17.5],
      hand: [11.5, -12],
      arms: { colour: BONE, width: 1.8 },
      weapon: at(0, 0, sword('#b9c7cf', '#96582a'), 0, 0.8),
      grip: 30,
      offHand: at(0, 0, buckler('#3f5fa8'), 0, 0.75),
    }),
};

const SHROUD = '#63d6cb';

export const wraith: Creature = {
  height: 46,
  altitude: 5,
  footRadius: 9,
  room: [
    [25, 52, 25, 1],
    [28, 51, 37, 1],
    [29, 46, 26, 3],
  ],
  death: 'slump',
  aura: glow(-1, -20, 23, 'magic'),
  strike: slash(31, -8, 1.2, '#c9fff7'),
  draw: (pose) => {
    const tatters = `M-7-27H8Q11-12 3-4L1-9Q-3-1-11 ${pose.flap}L-8-7Q-14-3-22 ${-6 + pose.flap * 2}Q-13-10-13-14L-19-16Q-9-19-7-27Z`;
    const claws =
      spike(-1.5, -1, -25, 0.9, '#eafffb') +
      spike(0, -1, 5, 1.2, '#eafffb') +
      spike(1.5, 0, 35, 0.9, '#eafffb');
    return biped(pose, {
      body: cel(
        tatters,
        SHROUD,
        2,
        line('M-8-21Q0-11 9-19', PALETTE.iron, 2, 'stroke-dasharray="1.5 2.6"'),
      ),
      neck: [2, -29],
      head:
        cel('M-9 4Q-11-4-8-8L-15-11Q-3-16 4-11Q12-6 10 4Q2 11-9 4Z', SHROUD, 1.8) +
        flat('M-4 3Q-4-6 3.5-7Q9-4 8.5 3Q2 8-4 3Z', '#142a44') +
        eyeLights(pose, 2.6, -0.5, 1, '#fff'),
      shoulder: [6, -22],
      hand: [14, -18],
      arms: { colour: SHROUD, width: 3.4, fist: '#eafffb' },
      weapon: claws,
      grip: 70,
    });
  },
};

const GRAVE_CLOTH = '#44356e';
const GRAVE_LIGHT = '#9dff5a';

export const necromancer: Creature = {
  height: 50,
  footRadius: 12,
  room: [
    [18, 57, 33, 5],
    [27, 61, 52, 5],
    [34, 56, 51, 7],
  ],
  death: 'topple',
  staffLight: glow(18, -40, 14, 'poison'),
  strike: spellFlash(34, -30, 14, 'poison'),
  draw: (pose) =>
    biped(pose, {
      body: cel(
        `M-6-25H6Q9-12 ${11 + pose.stride} 0L6-2L2 1L-3-2L-7 1L${-14 + pose.stride} 0Q-8-12-6-25Z`,
        GRAVE_CLOTH,
        2.2,
        line('M2-24V0', GRAVE_LIGHT, 2.4) + rod('M-9-12Q0-9 9-12', BONE, 1),
      ),
      neck: [1, -30],
      head:
        mirrored(rod('M-5-8Q-11-11-10-19M-9-12L-14-14', BONE, 1.4)) +
        cel('M-10 5Q-12-7 0-16Q12-7 10 5Q1 10-10 5Z', GRAVE_CLOTH, 1.8) +
        inked('M-5 4Q-5-5 2-8Q9-4 8 4L2 14Z', '#cfd8d2') +
        glare(pose, 2.2, -1, 0.9, GRAVE_LIGHT) +
        line('M0 4h4M2 7v3', INK, 0.8),
      shoulder: [6, -21],
      hand: [16, -15],
      arms: { colour: GRAVE_CLOTH, width: 4, fist: '#cfd8d2' },
      weapon:
        rod('M0 14V-18', PALETTE.woodDark, 1.8) +
        at(0, -22, flame('#4fd13a', '#e4ffb0'), pose.flap * 6, 1.15) +
        at(0, -21, SKULL, 0, 0.8),
      grip: 5,
      sweep: 0.45,
      offHand: at(0, 0, cel(box(-4, -5, 8, 10), '#8c2a3a', 1) + at(0, 0, SKULL, 0, 0.4), -14),
    }),
};
