import { at, cel, fade, flat, glow, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { ellipse, star } from '../../kit/paths';
import { flame } from '../../props/trinkets';
import { batWing, impact, sideEye, SKULL, spike } from '../parts';
import { quadruped } from '../quadruped';
import type { Creature, Pose } from '../rig';

const HIDE = '#b06a58';
const ARMOUR = '#77819a';

function ramHead(pose: Pose): string {
  return (
    cel('M-9-8Q2-14 10-6L19-1Q22 9 13 11L-4 11Q-12 4-9-8Z', HIDE, 2) +
    line('M7 7H19') +
    spike(9, 8.5, -10, 0.7) +
    cel('M9-3Q21-5 25-22Q32-3 19 5Z', PALETTE.steel, 1.8, line('M14-7L22 4', PALETTE.gold, 2.2)) +
    spike(3, -9, 20, 1.4, PALETTE.steel) +
    cel('M-11-2L-10-12Q3-15 12-4L18 3L11 3L4-4Z', ARMOUR, 1.5) +
    sideEye(pose, 2, 1, 1.15)
  );
}

function mortar({ swing }: Pose): string {
  const hoops = line('M-10-7H10', PALETTE.gold, 2.4);
  const barrel =
    cel('M-7 6L-8-17H8L7 6Z', '#c9532e', 2, hoops) +
    cel(ellipse(0, -18, 10, 4.5), PALETTE.gold, 1) +
    inked(ellipse(0, -18.5, 6.5, 2.4), INK);
  return at(0, Math.max(0, swing) * 4, barrel);
}

function siegeArmour(pose: Pose): string {
  const rivets = flat([-23, -15, -7, 1, 9].map((x) => ellipse(x, -23.5, 1)).join(''), INK);
  return (
    at(-9, -41, mortar(pose), 32) +
    spike(-23, -36, -45, 1.5) +
    spike(10, -39, 35, 1.1) +
    cel(
      'M-30-21Q-29-44-4-46Q16-45 17-21Z',
      ARMOUR,
      3,
      line('M-17-44Q-21-34-19-26M0-46Q3-36 2-26') +
        inked('M-32-26H19V-20H-32Z', PALETTE.gold, 0.8) +
        rivets,
    ) +
    at(-9, -34, SKULL, 0, 0.8)
  );
}

export const siegeBeast: Creature = {
  height: 60,
  footRadius: 28,
  room: [
    [47, 67, 49, 3],
    [49, 76, 55, 3],
    [50, 73, 52, 17],
  ],
  death: 'roll',
  strike: impact(5, -63, 12),
  draw: (pose) =>
    quadruped(pose, {
      hind: [-20, -14],
      fore: [5, -14],
      depth: 7,
      gait: 18,
      colour: HIDE,
      leg: (colour) =>
        cel(
          'M-6-3H6L5 7L7 13.5H-6Z',
          colour,
          1.8,
          inked('M-7 3H7V7H-7Z', ARMOUR, 0.8) +
            inked(ellipse(0.5, 13.5, 2, 2.6) + ellipse(5, 13.5, 2, 2.6), PALETTE.bone, 0.7),
        ),
      back: at(
        -28,
        -20,
        rod('M0 0L-7 2', HIDE, 3) + inked(star(-10, 2, 6.5, 4, 7), PALETTE.steel),
        pose.flap * 12,
      ),
      body: cel(ellipse(-6, -23, 24, 14), HIDE, 3) + siegeArmour(pose),
      neck: [19, -21],
      head: ramHead(pose),
    }),
};

const SCALES = '#dd4a2c';
const BELLY = '#ffc45a';
const CHAR = '#5a2340';

function drakeHead(pose: Pose): string {
  const neck =
    spike(-13, -8, -75, 1.4, BELLY) +
    spike(-10, -20, -70, 1.4, BELLY) +
    cel(
      'M-18 8Q-15-14-6-34L14-28Q6-14 13 2Q10 18-6 20',
      SCALES,
      2.6,
      inked('M8-28Q-2-12 4 2Q3 12-6 22H20V-28Z', BELLY, 0.8) +
        line('M3-17h6M2-10h7M3-3h8M4 4h9M1 11h9', shade(BELLY, 0.4), 0.9),
    );
  const jaw =
    flat('M0-5L26-3L23 5L2 6Z', '#ff9a1f') +
    spike(21, 5, 0, 0.7) +
    spike(15, 5, 0, 0.6) +
    cel('M-6-2Q8 7 25 3Q25 9 16 10L8 11L3 16L1 11Q-7 9-6-2Z', SCALES, 1.5);
  const horn = (colour: string): string =>
    cel(
      'M-6-5Q-20-8-26-22Q-13-14 1-12Z',
      colour,
      1.4,
      line('M-9-14l-3 7M-15-17l-2 6', shade(colour), 0.8),
    );
  const skull =
    at(7, -2, horn(shade(PALETTE.bone, 0.2)), 18) +
    at(3, 5, jaw, Math.abs(pose.swing) * 22) +
    spike(25, 3, 180, 0.9) +
    spike(19, 4, 180, 0.65) +
    spike(13, 4, 180, 0.65) +
    spike(26, -6, 15, 1.1) +
    cel('M-10-6Q-4-15 8-13L16-7L29-7Q34-1 30 4L8 5L0 9L-15 8L-10 3L-17-1Z', SCALES, 2) +
    horn(PALETTE.bone) +
    flat(ellipse(27, -2.5, 1.4, 1), INK) +
    sideEye(pose, 7, -5, 1.7);
  return neck + at(5, -33, skull);
}

const FIRE_BREATH = glow(88, -42, 28, 'fire') + at(108, -28, flame(), -55, 2.6, 3.6);

export const emberDrake: Creature = {
  height: 96,
  footRadius: 42,
  room: [
    [73, 110, 62, 6],
    [79, 108, 120, 6],
    [93, 125, 69, 34],
  ],
  death: 'roll',
  aura: fade(0.5, glow(0, -36, 56, 'fire', 40)),
  strike: FIRE_BREATH,
  draw: (pose) =>
    quadruped(pose, {
      hind: [-24, -23],
      fore: [14, -23],
      depth: 9,
      gait: 20,
      colour: SCALES,
      leg: (colour) =>
        cel('M-10-7H9Q11 4 5 10L5 15Q13 16 12 22H-7L-6 11Q-12 4-10-7Z', colour, 2.2) +
        spike(10, 20, 110, 0.9) +
        spike(3, 20, 115, 0.9),
      back:
        at(10, -52, batWing('#d9701f', CHAR, -2), 48 - pose.flap * 6) +
        at(
          -34,
          -32,
          spike(-12, -6, -10, 1.3, BELLY) +
            cel('M-27-19L-35-24L-29-39L-20-25Z', CHAR, 1.6) +
            cel('M4-10Q-20 2-25-22L-29-22Q-32 14 4 11Z', SCALES, 2.4),
          pose.flap * 5,
        ),
      body:
        spike(-31, -43, -40, 1.5, BELLY) +
        cel(
          'M-39-30Q-38-50-12-52L14-54Q32-46 28-26Q20-13-4-16Q-36-12-39-30Z',
          SCALES,
          3.6,
          inked('M-30-14Q-4-30 30-26V-8Z', BELLY, 0.8) +
            line('M-12-22l1 7M-3-24l1 9M6-25l1 9', shade(BELLY, 0.4), 0.9) +
            line('M-30-36q3 3 6 0q3 3 6 0M-27-30q3 3 6 0M-12-34q3 3 6 0', CHAR, 0.9),
        ) +
        at(0, -47, batWing('#ff9a2f', CHAR, -2.4), 24 - pose.flap * 7),
      neck: [22, -42],
      head: drakeHead(pose),
    }),
};
