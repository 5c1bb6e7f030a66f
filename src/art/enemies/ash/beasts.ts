import { at, cel, flat, inked, line, rod } from '../../kit/marks';
import { INK, PALETTE } from '../../kit/palette';
import { ellipse, star } from '../../kit/paths';
import { impact, sideEye, SKULL, spike } from '../parts';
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
