import { leg } from '../../heroes/doll';
import { axe } from '../../heroes/weapons';
import { at, cel, flat, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { biped } from '../biped';
import { glare, SKULL, slash, spike } from '../parts';
import type { Creature, Pose } from '../rig';

const ORC_SKIN = '#8db33e';

function orcHead(pose: Pose): string {
  return (
    cel('M-8-3Q-8-9 0-9T8-3L10 4Q9 9 1 9T-8.5 4Z', ORC_SKIN, 1.6) +
    glare(pose, 3.2, -0.4, 0.95) +
    spike(-6, -7, -45, 1.2) +
    spike(6, -7.5, 40, 1.2) +
    cel('M-9 2Q-11-11 0-11T9.5-2L4.5-1.8L3.5 1.5L2-1.8L-4-2.5L-5 3Z', '#7c8799', 1.8) +
    line('M-3 5.5Q3 3.8 9 5.3', INK, 1.2) +
    spike(-1.5, 6.5, -8, 0.6) +
    spike(7.5, 6.5, 12, 0.6)
  );
}

export const orc: Creature = {
  height: 46,
  footRadius: 15,
  room: [
    [22, 48, 37, 5],
    [28, 59, 51, 5],
    [28, 49, 38, 8],
  ],
  death: 'topple',
  strike: slash(45, -6, 1.5),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [5, -9],
        colour: '#564a50',
        draw: (colour) => at(0, 0, leg(colour), 0, 1.35, 1.15),
      },
      body:
        cel('M-8-11H9L10-5L4-6L1-2.5L-3-6L-9-5Z', '#b5302a', 1.2) +
        cel(
          'M-12-27Q0-33 12-27Q13-16 9-9Q0-7-9-9Q-13-16-12-27Z',
          '#8792a3',
          2.5,
          line('M-12-17Q0-13 12-17') +
            inked('M-11-12.5Q0-10 11-12.5V-7H-11Z', PALETTE.woodDark) +
            inked(ellipse(2, -10, 2.2), PALETTE.steel),
        ),
      neck: [3, -30],
      head: orcHead(pose),
      shoulder: [10, -23],
      hand: [18, -14],
      arms: { colour: ORC_SKIN, width: 5 },
      pauldron:
        spike(-5, -5, -40) +
        spike(0, -7, -10) +
        cel('M-8 3Q-9-8 0-8Q6-7 5.5 0Q-1 0-8 3Z', '#c2412f', 1.8),
      weapon: axe(),
      grip: 14,
    }),
};

const OGRE_SKIN = '#d0653c';
const ROYAL_CLOTH = '#5b2a80';

const OGRE_CLUB =
  spike(-8, -40, -80, 1.3) +
  spike(8, -42, 75, 1.3) +
  spike(0, -50, 0, 1.3) +
  spike(7, -29, 90, 1.2) +
  spike(-6, -28, -95, 1.2) +
  cel(
    'M-3 10L-4-12Q-11-36-9-45Q0-56 9-45Q11-36 4-12L3 10Z',
    '#8a5429',
    3,
    inked('M-12-38Q0-34 12-38V-32Q0-28-12-32Z', PALETTE.iron) +
      line('M-2-25l1 9M2-47v7', '#54301a'),
  );

function ogreHead(pose: Pose): string {
  return (
    mirrored(cel('M-9-8Q-25-8-23-27Q-18-17-7-17Z', PALETTE.bone, 2)) +
    cel('M-12-5Q-12-15 0-15T12.5-5L16 7Q15 16 2 16T-13.5 7Z', OGRE_SKIN, 2.6) +
    glare(pose, 3, -2.4, 1.7) +
    cel(
      'M-13-7L-14-20L-7-15L0-25L7-15L14-20L13-7Q0-10-13-7Z',
      PALETTE.gold,
      2,
      inked(ellipse(0, -14, 2.4, 3), PALETTE.red),
    ) +
    inked('M-7 7Q3 3 13 7Q12 13 3 13T-7 7Z', '#5e1420') +
    flat('M-2 6L0 8.5L2 5.5L4 8.5L6 5.5L7.5 8L9 6Q3 4.5-2 6Z', '#fff') +
    spike(-5.5, 11, -12, 1.3) +
    spike(12, 11, 14, 1.3) +
    cel(ellipse(3.5, 2.5, 3.6, 2.2), shade(OGRE_SKIN, 0.1), 1)
  );
}

const OGRE_BODY =
  cel(
    'M-24-60Q0-76 22-60Q29-40 23-24Q0-14-22-24Q-29-40-24-60Z',
    OGRE_SKIN,
    4.5,
    flat(ellipse(5, -33, 16, 13), '#f0a468') +
      line('M-11-48Q-3-43 4-47Q11-43 19-48M4-32q2 2 4 0', shade(OGRE_SKIN, 0.5), 1.2) +
      rod('M-20-60L23-30', PALETTE.woodDark, 4),
  ) +
  cel('M-21-24H23L22-13L16-16L12-7L5-11L0-6L-6-13L-13-10L-21-15Z', ROYAL_CLOTH, 2) +
  cel('M-24-29Q0-22 25-29L24-21Q0-14-23-21Z', PALETTE.woodDark, 1.5) +
  at(5, -22, SKULL, 0, 1.15);

export const ogreKing: Creature = {
  height: 94,
  footRadius: 32,
  room: [
    [45, 99, 73, 5],
    [55, 124, 106, 5],
    [60, 100, 70, 16],
  ],
  death: 'topple',
  strike: slash(98, -22, 2.8),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [11, -20],
        colour: OGRE_SKIN,
        draw: (colour) =>
          cel(
            'M-8-3H8L7 11Q14 12 14 19H-8Z',
            colour,
            2.5,
            inked('M-9 4H9V9H-9Z', PALETTE.iron) + line('M6 16v3M10 16v3'),
          ),
      },
      back: at(
        -20,
        -66,
        cel('M0 0Q-20 22-21 54L-12 50L-6 58L2 51L20 46Z', ROYAL_CLOTH, 3),
        pose.flap * 2,
      ),
      body: OGRE_BODY,
      neck: [5, -66],
      head: ogreHead(pose),
      shoulder: [22, -57],
      hand: [41, -38],
      arms: { colour: OGRE_SKIN, width: 13 },
      pauldron:
        spike(-11, -5, -55, 1.7) +
        spike(-3, -11, -22, 1.8) +
        cel(
          'M-16 8Q-17-13 0-13Q12-11 10 1Q-4 1-16 8Z',
          PALETTE.iron,
          3,
          line('M-16 6Q-4-1 11-1', PALETTE.gold, 3),
        ),
      weapon: OGRE_CLUB,
      grip: 16,
    }),
};
