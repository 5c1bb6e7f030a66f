import { greatsword } from '../heroes/weapons';
import {
  at,
  cel,
  contour,
  depthSorted,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  scaled,
  shadow,
  stamped,
  type Placed,
} from '../kit/marks';
import { INK, PALETTE, shade } from '../kit/palette';
import { blob, box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { EMBER, flower, mushroom } from '../props/plants';
import { bones, cappedRock } from '../props/stones';
import { blaze, gem, skull, treasureChest, twinkle } from '../props/trinkets';

// Centrepieces with something to find. The origin is on the ground, with 75 each way and 90 above in view.

const MOSS = '#6fb83a';

function sunbeams(x: number, y: number): string {
  return repeat(10, (index) => at(x, y, flat('M0 0L-9-80H9Z', '#fff7c0', 0.28), index * 36));
}

function oldShrine(): string {
  const stone = '#b9b7ac';
  const pillar = cel(
    box(17, -48, 9, 40),
    stone,
    1.8,
    line('M20-46V-10M23-36l-2 5 3 3', shade(stone, 0.5), 0.7),
  );
  const steps =
    cel(box(-38, -3, 76, 9, 2), stone, 1.6, line('M-14-3v9M16-3v9', shade(stone, 0.5), 0.8)) +
    cel(box(-31, -10, 62, 8, 2), stone, 1.6);
  const roofStone =
    cel(
      'M-34-46V-51L0-71L34-51V-46Z',
      stone,
      2,
      flat(puff(-20, -60, 16, 8, seeded(2)), MOSS) +
        line('M14-62l-3 7 4 4', shade(stone, 0.5), 0.8),
    ) + inked(star(0, -56, 5, 2.4, 8), PALETTE.gold, 0.7);
  const idol =
    mirrored(cel('M3-28Q8-42 16-41Q15-28 5-22Z', '#ffffff', 1)) +
    cel('M-8-10L-4-30H4L8-10Z', '#e8eef5', 1.4) +
    cel(ellipse(0, -34, 4.6), '#e8eef5', 1) +
    line(ellipse(0, -41, 5, 1.5), PALETTE.gold, 1.2) +
    at(0, -22, gem(PALETTE.magic), 0, 0.3);
  const ivy = stamped(
    [
      [-26, -45],
      [-23, -38],
      [-26, -31],
      [-22, -24],
      [24, -14],
      [28, -10],
    ],
    cel('M0-3Q5-2 3 3Q-4 3 0-3Z', MOSS, 0.8, '', { outline: 0.6 }),
  );
  const candle =
    glow(0, -10, 9, 'gold') +
    inked(box(-2, -7, 4, 8), PALETTE.bone, 0.7) +
    at(0, -7, blaze(), 0, 0.3);
  return (
    at(0, 4, shadow(44, 8)) +
    contour(
      flat(box(-20, -48, 40, 40), '#39425a') +
        glow(0, -26, 20, 'magic') +
        idol +
        mirrored(pillar) +
        steps +
        roofStone +
        ivy,
    ) +
    stamped(
      [
        [-26, 10],
        [-18, 12],
        [25, 11],
      ],
      candle,
    )
  );
}

function cursedChest(): string {
  const teeth =
    line('M-12-2H12', INK, 3) + flat(`M-11-3.5${'l1.4 3.4l1.4-3.4'.repeat(8)}Z`, '#fff');
  const eyes = mirrored(flat('M1.5-6.5L6-10Q6.5-5.5 1.5-6.5Z', '#ff6af0'));
  const wisp =
    glow(0, 0, 10, 'portal') +
    inked('M-4 0Q-5-7 0-7T4 0Q4 6-3 10Q0 5-4 0Z', '#f0d0ff', 0.6) +
    mirrored(flat(ellipse(1.6, -2.5, 0.9, 1.3), INK));
  return (
    flat(blob(0, 4, 54, 15, seeded(3), 14), '#3c1f58', 0.7) +
    glow(0, -22, 54, 'portal') +
    at(0, -20, contour(treasureChest('#4a3560', '#aab4c4') + teeth + eyes), 0, 2.1) +
    at(-44, -46, wisp, -12, 1.2) +
    at(42, -56, wisp, 14) +
    at(20, -68, wisp, 0, 0.7) +
    at(-44, 12, bones()) +
    at(42, 8, contour(skull()), 16)
  );
}

function swordInStone(): string {
  const blade = at(2, -56, contour(greatsword('#eaf8ff', PALETTE.blue)), 184, 1.6);
  return (
    sunbeams(1, -48) +
    glow(1, -46, 28, 'gold') +
    blade +
    at(-2, 8, cappedRock(PALETTE.stone, MOSS), 0, 2, 1.35) +
    twinkle(-14, -62, 4) +
    twinkle(18, -44, 3) +
    stamped(
      [
        [-42, 12],
        [-36, 16],
        [50, 16],
        [-48, 17],
      ],
      flower('#fff'),
    )
  );
}

function mushroomRing(): string {
  const caps = [PALETTE.red, PALETTE.violet, '#2fc0d8'];
  const ring = Array.from({ length: 11 }, (_, index): Placed => {
    const angle = ((index + 0.5) / 11) * Math.PI * 2;
    return [
      Math.sin(angle) * 50,
      Math.cos(angle) * 16 - 1,
      shadow(6) + scaled(1.5 + ((index * 5) % 4) * 0.3, mushroom(caps[index % caps.length])),
    ];
  });
  const wings = mirrored(inked('M1-2Q8-16 14-10Q13-3 3-1Q11 1 8 6Q3 6 1-2Z', '#d8f8ff', 0.6));
  const fairy =
    wings +
    inked('M-2-4H2L5 6L1 4L0 7L-2 4L-5 6Z', MOSS, 0.6) +
    line('M-1 6l-1 5M2 5l1 5', '#ffd9b0', 1.2) +
    inked(ellipse(0, -8, 4.4), '#ffd9b0', 0.6) +
    inked('M-5-6Q-6-14 0-14T5-7Q2-11-1-10Q-3-10-5-6Z', '#ff8ad0', 0.6) +
    mirrored(flat(ellipse(1.6, -7.4, 0.6, 0.9), INK));
  return (
    glow(0, 0, 52, 'magic', 18) +
    depthSorted(ring) +
    glow(0, -50, 28, 'gold') +
    at(0, -48, fairy, 8, 1.4) +
    stamped(
      [
        [-28, -44],
        [26, -58],
        [34, -38],
        [-18, -66],
        [4, -6],
      ],
      twinkle(0, 0, 2.8, '#fff7c0'),
    )
  );
}

function phoenixNest(): string {
  const wing = cel(
    'M4-44Q18-48 24-68Q36-74 50-76Q48-68 41-65Q46-64 48-62Q42-56 35-55Q39-53 40-50Q32-46 26-47Q28-43 27-41Q16-36 4-34Z',
    '#f0481f',
    1.8,
    flat('M4-44Q18-48 24-68L33-66Q28-46 4-38Z', '#ffb52e'),
  );
  const bird =
    mirrored(wing + at(5, -30, blaze(), 140, 0.7, 1.1)) +
    cel('M0-58Q12-44 6-32L0-26L-6-32Q-12-44 0-58Z', '#ffb52e', 1.8) +
    at(1, -63, blaze(), 20, 0.65) +
    cel(ellipse(0, -60, 6), '#f0481f', 1.2) +
    inked('M-4-62L-12-58L-4-57Z', PALETTE.gold, 0.7) +
    inked(ellipse(-1, -61, 1.5), '#fff', 0.6);
  const egg = cel(
    'M0-26Q10-22 10-10Q9-2 0-2T-10-10Q-10-22 0-26Z',
    '#ffe58a',
    2,
    line('M-10-13l5-3 4 4 5-4 6 3', EMBER, 2),
  );
  const weave = line('M-28-5l20 7M-18-7l24 9M0-5l20 4M26-6L6 6M-4-2l-16 6', '#4a2c22', 0.9);
  const nest =
    rod('M-34-12l12 6M35-11l-12 5M-33 0l10-2M33 2l-10-4', PALETTE.wood, 1.2) +
    cel('M-29-10Q0-2 29-10Q27 9 0 9T-29-10Z', '#a5682e', 2.2, weave);
  return (
    at(0, 14, shadow(32, 7)) +
    glow(0, -44, 56, 'fire') +
    contour(bird) +
    at(
      0,
      8,
      glow(0, -14, 20, 'gold') + contour(inked(ellipse(0, -9, 28, 6), '#4a2c22') + egg + nest),
    )
  );
}

export const WONDERS = {
  oldShrine,
  cursedChest,
  swordInStone,
  mushroomRing,
  phoenixNest,
};
