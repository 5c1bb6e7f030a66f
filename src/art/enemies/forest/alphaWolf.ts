import { at, cel, flat, inked, line } from '../../kit/marks';
import { INK, shade } from '../../kit/palette';
import { impact, sideEye, spike } from '../parts';
import { quadruped } from '../quadruped';
import type { Creature, Pose } from '../rig';

const FUR = '#59628a';
const MANE = '#e9edf7';
const SCAR = '#ee7f86';

function head(pose: Pose): string {
  const jaw =
    flat('M0-6L30-3L26 8L2 8Z', '#7d1626') +
    spike(24, 7, 5, 0.9) +
    spike(17, 7, 0, 0.6) +
    cel('M-4 0Q10 9 28 5Q28 12 18 13Q2 15-6 8Z', MANE, 1.6) +
    inked('M6 3Q14-1 19 4Q12 8 6 3Z', '#ef6a7c', 0.7);
  const skull =
    'M-12-8L-11-30L2-16Q14-16 18-8L34-5Q37 3 30 5L10 6L3 10L0 16L-5 11L-11 14L-10 7L-17 5L-11 0Z';
  const markings =
    flat('M-8 8Q8-3 37 0V20H-8Z', MANE) +
    flat('M-8.5-12L-8.5-24L-2-15Z', SCAR) +
    line('M19-6l-2 3M23-5l-2 3', INK, 0.9) +
    line('M11-16L5 2', SCAR, 1.8);
  return (
    cel('M3-14L9-29L15-11Z', shade(FUR, 0.2), 1.5) +
    at(3, 6, jaw, Math.abs(pose.swing) * 20) +
    spike(27, 4, 180, 1.15) +
    spike(20, 5, 180, 0.7) +
    spike(14, 5, 180, 0.7) +
    cel(skull, FUR, 2.2, markings) +
    inked('M29-6.5Q38-7 36-1Q31 1 29-6.5Z', INK) +
    sideEye(pose, 9, -7, 1.8, '#ff5a3c')
  );
}

const RUFF = cel(
  'M32-66L20-80L18-73L4-82L5-73L-11-76L-5-67L-20-64L-9-58L-18-49L-6-48L-9-37L2-39L3-26L13-32L20-19L26-30L35-26L39-46Z',
  MANE,
  3.5,
  line('M2-66l9 3M-3-56l10 0M4-46l8-3M14-37l4-6M26-36l0-6', shade(MANE, 0.4), 1.2),
);

export const alphaWolf: Creature = {
  height: 86,
  footRadius: 42,
  room: [
    [71, 88, 69, 5],
    [77, 89, 87, 5],
    [93, 111, 72, 22],
  ],
  death: 'roll',
  strike: impact(70, -32, 13),
  draw: (pose) =>
    quadruped(pose, {
      hind: [-31, -29],
      fore: [12, -29],
      depth: 10,
      gait: 26,
      colour: FUR,
      leg: (colour) =>
        cel(
          'M-10-8H9Q8 6 4 12L4 20Q13 21 12 28H-6L-7 13L-11 11L-9 7Z',
          colour,
          2.2,
          flat('M-9 19l4-3l3 3l4-3l12 4v10H-9Z', shade(MANE, 0.1)),
        ) +
        spike(10, 26, 110, 0.8) +
        spike(4, 26, 115, 0.8),
      back: at(
        -37,
        -42,
        cel(
          'M2-5Q-8-6-11-15Q-15-26-27-28L-24-20L-30-19L-24-11L-28-7Q-16 9 2 6Z',
          FUR,
          2.6,
          flat('M-34-8L-22-14L-20-18L-15-18L-12-32H-34Z', MANE),
        ),
        pose.flap * 7,
      ),
      body:
        cel(
          'M-42-36Q-44-53-24-54L10-62Q30-54 26-30Q12-19-8-28Q-20-29-25-23Q-41-22-42-36Z',
          FUR,
          4,
          line('M-31-47l5 11M-26-49l5 11M-21-49l4 9', SCAR, 1.5),
        ) + RUFF,
      neck: [30, -54],
      head: head(pose),
    }),
};
