import { enemyFigure } from '../enemies/enemyFigure';
import { atRest } from '../figure';
import { heroFigure } from '../heroes/heroFigure';
import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  shadow,
  stamped,
} from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { brazier } from '../props/buildings';
import { SNOW, SNOW_SHADE } from '../props/plants';
import { crystals, ICE } from '../props/stones';
import { blaze, twinkle } from '../props/trinkets';

// Centrepieces of the frost pass and the ash waste. The origin is on the ground, with 75 each way and 90 above in view.

function offDuty(enemyId: string): string {
  return atRest(enemyFigure(enemyId));
}

function frozenChampion(): string {
  const block = 'M-34 8L-38-52L-26-68H24L38-56L35 8L20 13H-22Z';
  const champion =
    heroFigure({ race_id: 'human', class_id: 'warrior', job_id: 'page' }).frames.walk[0]?.markup ??
    '';
  const snow = { dark: SNOW_SHADE };
  return (
    at(0, 9, shadow(44, 8)) +
    glow(0, -28, 54, 'magic') +
    contour(cel(block, ICE, 3)) +
    at(-4, 5, champion, 0, 1.25) +
    flat(block, ICE, 0.45) +
    flat('M24-68L38-56L35 8L20 13L24-50Z', '#3a78c0', 0.3) +
    line('M-31-30L-18-50M-30-18L-24-28M8 6L18-10', '#fff', 2.4, 'opacity=".8"') +
    cel(
      'M-40-52L-28-71Q0-76 26-71L40-56L35-47L32-56L27-50L23-61Q0-57-22-62L-26-52L-30-59L-35-44Z',
      SNOW,
      1.6,
      '',
      snow,
    ) +
    cel(puff(-26, 12, 15, 4, seeded(4), 9), SNOW, 1.4, '', snow) +
    at(48, 12, crystals(ICE)) +
    at(-50, 6, crystals(ICE), 0, -0.75) +
    twinkle(28, -36, 4)
  );
}

function trollKitchen(): string {
  const broth =
    inked(ellipse(0, -24, 22, 5), '#f4a03a') +
    stamped(
      [
        [-10, -25],
        [4, -23],
        [12, -26],
      ],
      inked(ellipse(0, 0, 2.2), '#ffd88a', 0.5),
    );
  const boot = at(-6, -25, cel('M-3 0V-9H8Q8-5 3-4V0Z', PALETTE.woodDark, 1), -14);
  const pot =
    cel('M-24-24Q-32-2-12 2H12Q32-2 24-24Z', '#4a5064', 2.4) +
    cel(ellipse(0, -24, 26, 7), PALETTE.iron, 1) +
    broth +
    boot +
    rod('M8-25L22-48', PALETTE.wood, 2) +
    stamped(
      [
        [-14, 8],
        [14, 8],
        [0, 10],
      ],
      at(0, 0, blaze(), 0, 0.7),
    ) +
    rod('M-22 11L20 8M-18 8L22 12', PALETTE.woodDark, 2.6);
  const sign =
    rod('M0 0V-30', PALETTE.woodDark, 2.4) +
    cel(box(-13, -46, 26, 20, 2), '#c98a42', 1.4) +
    inked('M-8-36H8Q7-29 0-29T-8-36Z', '#fff', 0.7) +
    line('M-3-38q-2-2 0-5M3-38q-2-2 0-5', '#fff', 1.2);
  return (
    at(-54, 4, shadow(8) + contour(sign)) +
    at(26, 2, shadow(24, 6) + at(0, 0, offDuty('frost_troll'), 0, -0.9)) +
    at(-16, 8, glow(0, 2, 36, 'fire', 20) + contour(pot)) +
    stamped(
      [
        [-32, -24],
        [-18, -32],
      ],
      line('M0 0q-6-7 0-13t0-13', '#fff', 4, 'opacity=".7"'),
    )
  );
}

function impContract(): string {
  const clauses = line(
    repeat(11, (row) => `M${-27 - row * 0.4} ${-52 + row * 4.2}h${18 - ((row * 5) % 7)}`),
    PALETTE.woodDark,
    0.8,
  );
  const paper =
    'M-31-58H-3Q-6-20-8-4Q-8 4 10 6Q34 6 48 12L40 22Q24 16 0 18Q-36 18-36-6Q-34-30-31-58Z';
  const contract =
    cel(
      paper,
      PALETTE.bone,
      1.6,
      clauses +
        line(
          'M-18 6l-3 5M-11 8l-2 6M-4 9l-1 6M3 10l-1 5M10 10l-1 5M17 10l-1 5M24 11l-1 5',
          PALETTE.woodDark,
          0.8,
        ),
    ) +
    rod('M-34-58H0', PALETTE.gold, 3) +
    rod('M49 10L40 23', PALETTE.paper, 5) +
    cel(puff(-26, -2, 4.6, 4.6, seeded(2), 8), PALETTE.red, 1);
  const quill =
    cel('M0 0Q-12-12-8-28Q4-18 0 0Z', '#b85cff', 1.2, line('M0 0L-7-24', INK, 0.6)) +
    rod('M0 0L1 5', PALETTE.gold, 0.8);
  return (
    glow(0, 6, 62, 'portal', 18) +
    line(ellipse(4, 6, 54, 14), '#f0a0ff', 1) +
    glow(20, -30, 40, 'fire') +
    at(24, 0, offDuty('imp'), 0, -1.9) +
    contour(contract) +
    at(-45, -18, contour(quill), -6) +
    twinkle(-44, -56, 3, '#f0d0ff')
  );
}

function minionStrike(): string {
  const placard = (picture: string): string =>
    contour(
      rod('M0 0V-40', PALETTE.wood, 1.8) +
        cel(box(-13, -58, 26, 21, 2), PALETTE.paper, 1.4) +
        at(0, -47.5, picture),
    );
  const noCrown =
    inked('M-6 4L-7-4L-3-1L0-5L3-1L7-4L6 4Z', PALETTE.gold, 0.7) +
    line(ellipse(0, 0, 8.4) + 'M-6-6L6 6', PALETTE.red, 1.6);
  const wages = stamped(
    [
      [0, 5],
      [1, 2],
      [0, -1],
      [-1, -4],
    ],
    inked(box(-6, -1.5, 12, 3.4, 1.6), PALETTE.gold, 0.7),
  );
  const teaBreak =
    line(ellipse(6, 2, 2.6), INK, 1.2) +
    inked('M-6-2H5V4Q5 7 0 7T-6 4Z', PALETTE.blue, 0.7) +
    mirrored(line('M2-4q-2-2 0-4', INK, 0.8));
  return (
    at(-50, -6, placard(wages), -9) +
    at(-6, -16, placard(noCrown), 3, 1.15) +
    at(46, -6, placard(teaBreak), 10) +
    at(-40, 6, shadow(12) + offDuty('goblin'), 0, 1.15) +
    at(38, 6, shadow(12) + offDuty('imp'), 0, -1.2) +
    at(-2, 12, shadow(12) + offDuty('skeleton'), 0, 1.35) +
    at(58, 20, brazier(), 0, 0.8)
  );
}

export const LOCALS = { frozenChampion, trollKitchen, impContract, minionStrike };
