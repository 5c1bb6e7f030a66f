import { at, cel, flat, inked, line, mirrored, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse } from '../../kit/paths';
import { biped } from '../biped';
import { eyeLights, glare, impact, shard, SKULL, slash, spike } from '../parts';
import type { Creature, Pose } from '../rig';

const GLACIER = '#62b4ea';

function facets(path: string): string {
  return flat(path, '#d5f5ff', 0.75);
}

const ICE_FIST = cel(
  'M-7-5L1-8L8-4L8 5L1 8L-7 5Z',
  GLACIER,
  2,
  facets('M-7-5L1-8L2-2L-7 1Z') + line('M3 0h5M3 4h4', INK, 0.8),
);

export const iceGolem: Creature = {
  height: 58,
  footRadius: 20,
  room: [
    [33, 61, 38, 4],
    [41, 61, 50, 4],
    [41, 59, 34, 14],
  ],
  death: 'topple',
  strike: impact(35, -16, 11),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [7, -13],
        colour: '#4a86cc',
        draw: (colour) => cel('M-5-2H5L5 6L8 8V12.5H-6Z', colour, 1.8),
      },
      back: shard(-10, -40, -25, 1.6) + shard(13, -39, 35, 1.3) + shard(-2, -42, -5, 1.2),
      body:
        cel(
          'M-18-38L-7-46H9L19-38L14-22L9-11H-9L-14-22Z',
          GLACIER,
          3.4,
          facets('M-18-38L-7-46L-2-33L-13-25Z') +
            line('M-13-22L-3-19L2-14M14-22L7-20M-2-33L-13-25', '#2a55a8'),
        ) + inked('M3-31L7.5-25L3-19L-1.5-25Z', pose.fall ? PALETTE.iron : '#fff', 0.9),
      neck: [5, -41],
      head:
        cel('M-8-5L-3-9H6L9-4L8 6L0 8L-7 5Z', '#a8e2fa', 1.6) +
        flat('M-6-3L1-1L8-3V2.5H-5Z', '#16305e') +
        eyeLights(pose, 1.4, 0, 1.1, '#fff04a') +
        line('M-2 5h6', INK, 0.9),
      shoulder: [16, -35],
      hand: [26, -19],
      arms: { colour: '#4a86cc', width: 6.5 },
      pauldron: shard(-4, -3, -55, 1.1) + cel('M-8 2L-6-6L2-8L7-2L3 5Z', '#a8e2fa', 1.6),
      weapon: shard(2, -3, 20, 1) + ICE_FIST,
      grip: 0,
      offHand: at(0, 2, ICE_FIST, 80, 1.05),
    }),
};

const TROLL_SKIN = '#5f97d1';
const SNOW_FUR = '#f1f6ff';

function trollHead(pose: Pose): string {
  const ear = cel(
    'M-11-4L-27-12Q-25 3-12 5Z',
    TROLL_SKIN,
    1.5,
    flat('M-14-1L-23-7Q-21 1-14 2Z', shade(TROLL_SKIN)),
  );
  return (
    cel('M-16 2L-18 16L-12 14L-9 25L-3 20L3 29L8 20L14 24L15 14L19 14L16 0Z', SNOW_FUR, 2.2) +
    mirrored(ear) +
    cel('M-12-6Q-11-15 1-15T13-6L16 8Q14 17 2 17T-13 8Z', TROLL_SKIN, 2.4) +
    glare(pose, 2.5, -4, 1.6) +
    cel(
      'M-13-5L-17-16L-10-15L-10-25L-3-19L2-28L6-19L13-23L12-14L16-12L12-7L6-11L2-7L-3-11Z',
      SNOW_FUR,
      1.8,
    ) +
    inked('M-8 8Q3 4 13 8Q11 14 3 14T-8 8Z', '#2a1d4a') +
    flat('M-2 6.8h3v3h-3ZM2 6.5h3v2.6h-3ZM6 6.7h2.6v3H6Z', '#fff') +
    spike(-7, 13, -18, 1.8) +
    spike(13, 13, 22, 1.8) +
    cel('M1-3Q5-4 8 2Q9 7 4 6.5Q-2 6-1 2Z', '#8d7fd6', 1.1)
  );
}

const ICICLE_CLUB =
  shard(-3, -20, -40, 1.5) +
  shard(3, -24, 45, 1.4) +
  rod('M0 11V-14', PALETTE.bone, 5) +
  cel(
    'M-5-12L-11-36L-2-56L10-40L5-12Z',
    '#9fe4fb',
    2.6,
    facets('M-11-36L-2-56L-1-36L-4-14Z') + line('M-1-36L10-40M-1-36L1-14', '#3f86c4', 0.9),
  ) +
  rod('M-5-13L5-11M-5-9L5-8', PALETTE.woodDark, 2);

const TROLL_BODY =
  cel(
    'M-27-52Q-24-80 2-77Q26-72 26-52Q28-34 20-21Q0-13-20-21Q-30-36-27-52Z',
    TROLL_SKIN,
    4.5,
    flat(ellipse(6, -31, 15, 13), '#b5d6f2') +
      line('M5-28q2 2 4 0M-8-38l6 5M-7-33l4-5', shade(TROLL_SKIN, 0.5), 1.1),
  ) +
  cel('M-22-25Q0-18 23-25L22-13L16-16L11-7L5-12L-1-6L-6-13L-14-9L-21-14Z', '#8a5a36', 2) +
  rod('M-21-24Q0-17 22-24', '#d9b06a', 2) +
  at(-8, -19, SKULL, 12, 0.8) +
  shard(-19, -72, -38, 1.9) +
  shard(-8, -77, -14, 2.1) +
  shard(17, -72, 28, 1.3) +
  cel(
    'M-32-50L-35-62L-29-63L-28-74L-19-75Q-2-87 16-77L25-76L25-68L32-62L27-58L28-49L18-53L-6-52L-11-43L-16-50L-23-43L-25-51Z',
    SNOW_FUR,
    3,
  );

export const frostTroll: Creature = {
  height: 96,
  footRadius: 32,
  room: [
    [47, 105, 72, 6],
    [53, 118, 108, 6],
    [67, 102, 74, 16],
  ],
  death: 'topple',
  strike: slash(100, -16, 2.8, '#d5f5ff'),
  draw: (pose) =>
    biped(pose, {
      legs: {
        hip: [12, -19],
        colour: TROLL_SKIN,
        draw: (colour) =>
          cel('M-7-3H8L6 10Q16 11 16 18H-8Z', colour, 2.4, line('M7 15v3M11.5 15v3')) +
          cel('M-9 1H9L9 8L5 6L2 10L-2 6L-5 10L-10 7Z', SNOW_FUR, 1.3),
      },
      body: TROLL_BODY,
      neck: [9, -60],
      head: trollHead(pose),
      shoulder: [25, -56],
      hand: [45, -30],
      arms: { colour: TROLL_SKIN, width: 13 },
      pauldron: cel('M-14 10L-17 0L-13-2L-13-10L-5-11Q6-13 8-2L6 8L1 4L-3 12L-8 6Z', SNOW_FUR, 2.2),
      weapon: ICICLE_CLUB,
      grip: 14,
    }),
};
