import {
  at,
  cel,
  contour,
  depthSorted,
  flat,
  line,
  mirrored,
  repeat,
  rod,
  scaled,
  stamped,
  type Placed,
} from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { blob, box, ellipse, puff } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { SNOW } from '../props/plants';
import { cappedRock } from '../props/stones';
import { treasureChest } from '../props/trinkets';
import { LAND_LOOKS } from '../terrain/landLooks';

// Centrepieces with water in them. The origin is on the ground, with 75 each way and 90 above in view.

function brokenBridge(): string {
  const gorge = 'M8-28Q-18-26-12-20Q-30-14-28-4Q-30 14-52 30H48Q28 16 30-4Q30-16 10-21Q4-25 16-28Z';
  const water =
    flat(gorge, '#7a5a48') +
    at(1, 0, flat(gorge, '#86e0f0'), 0, 0.78, 1) +
    at(1, 0, flat(gorge, PALETTE.water), 0, 0.6, 1) +
    line(gorge, INK, 1.2) +
    stamped(
      [
        [0, -15],
        [-8, 8],
        [10, 22],
        [-18, 24],
      ],
      scaled(0.7, LAND_LOOKS.forest.liquid.ripple),
    );
  const plank = cel(box(-3, -9, 6, 18), '#c98a42', 1);
  const half =
    repeat(6, (index) => at(-52 + index * 6.6, -4 + index ** 2 * 0.26, plank, index * 3.5)) +
    rod('M-53-31Q-34-16-18-14Q-14-10-15-4', '#dcc08a', 1.1) +
    cel(box(-57, -34, 6, 22, 2), PALETTE.woodDark, 1.2) +
    rod('M-56-12Q-40 2-24 4Q-20 9-22 16', '#dcc08a', 1.1) +
    cel(box(-60, -16, 7, 24, 2), PALETTE.woodDark, 1.2);
  return (
    water +
    contour(mirrored(half) + at(4, 14, plank, 62, 0.9)) +
    at(54, 17, contour(treasureChest()), 0, 0.55)
  );
}

function hotSpring(): string {
  const water = cel(
    ellipse(0, 0, 52, 17),
    '#5fdcd8',
    -3,
    line(ellipse(8, 1, 20, 5) + ellipse(-26, 4, 9, 2.4), '#e2fffa', 1),
  );
  const rim = Array.from({ length: 17 }, (_, index): Placed => {
    const angle = (index / 17) * Math.PI * 2;
    return [
      Math.sin(angle) * 53,
      Math.cos(angle) * 18,
      cel(blob(0, 0, 10 + (index % 3) * 2, 6.5, seeded(index * 131), 6, 0.3), '#8a93b2', 1.8),
    ];
  });
  const fur = '#c9a37a';
  const face =
    cel('M0-16Q8-21 8-11Q7-4 0-4T-8-11Q-8-21 0-16Z', '#f58a7a', 0.8) +
    line('M-5.5-12q2 2 4 0M1.5-12q2 2 4 0M-2-7.5q2 2 4 0', INK, 0.9);
  const monkey = contour(
    cel('M-14 3Q-13-8 0-8T14 3Q0 7-14 3Z', fur, 1.4) +
      mirrored(cel(ellipse(12, -13, 3.4), '#f58a7a', 0.8)) +
      cel(puff(0, -13, 11, 10, seeded(5), 12), fur, 1.6) +
      face +
      cel(box(-7, -28, 14, 6, 2), '#ffffff', 1, line('M3-28v6', PALETTE.blue, 1.6)),
  );
  const steam = stamped(
    [
      [-32, -8],
      [-16, -22],
      [34, -10],
      [26, -36],
    ],
    line('M0 0q-7-8 0-15t0-15', '#fff', 4.5, 'opacity=".7"'),
  );
  return (
    at(-30, -16, cappedRock('#8a93b2', SNOW), 0, 1.3) +
    water +
    depthSorted(rim) +
    at(8, 0, monkey, 0, 1.15) +
    steam
  );
}

export const WATERS = { brokenBridge, hotSpring };
