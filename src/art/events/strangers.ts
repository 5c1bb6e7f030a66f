import { doll } from '../heroes/doll';
import { belt, cape, HOOD, plume, TORSO, TUNIC } from '../heroes/outfit';
import { HUMAN, RACES } from '../heroes/races';
import { axe, buckler, sword } from '../heroes/weapons';
import {
  at,
  cel,
  contour,
  flat,
  glow,
  inked,
  line,
  mirrored,
  rod,
  shadow,
  stamped,
} from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { fence, house } from '../props/buildings';
import { flower, stump } from '../props/plants';
import { barrel, twinkle } from '../props/trinkets';
import { UNARMED } from './townsfolk';

// Centrepieces with an oddity of the road. The origin is on the ground, with 75 each way and 90 above in view.

function note(colour: string): string {
  return contour(
    inked(ellipse(-2, 0, 3, 2.3), colour, 0.4) + line('M.6 0V-10Q5-9 5-5', colour, 1.5),
  );
}

function bard(): string {
  const lute =
    rod('M0 0L15-11', PALETTE.woodDark, 2) +
    at(16, -12, cel(box(-2.5, -2, 6, 4), PALETTE.wood, 0.6), -10) +
    at(
      0,
      0,
      cel('M7 0Q3-7-3-6.5T-9 0Q-9 6-3 6.5T7 0Z', '#e8a84a', 1.2, flat(ellipse(0, 0, 2), INK)),
      -36,
    ) +
    line('M-5 3.6L15-11', PALETTE.bone, 0.5);
  const beret =
    at(-2, 1, plume('#ffffff'), -20) +
    cel('M-15-5Q-16-16 1-15Q15-14 13-6Q0-9-15-5Z', '#d8386a', 1.6);
  const outfit = {
    ...UNARMED,
    sleeve: '#2fb8b0',
    body: cel(TUNIC, '#2fb8b0') + belt(PALETTE.gold),
    hat: beret,
    back: cape('#d8386a'),
    offHand: at(9, 2, lute),
  };
  const hat =
    shadow(10) +
    contour(
      cel('M-10-6H10L7 1H-7Z', '#d8386a', 1.2) +
        stamped(
          [
            [-4, -7],
            [3, -7.5],
            [0, -9],
          ],
          inked(ellipse(0, 0, 3, 1.8), PALETTE.gold, 0.6),
        ),
    );
  return (
    at(-46, -8, shadow(9) + contour(barrel()), 0, 1.5) +
    at(-14, 10, stump(), 0, 2, 1.3) +
    at(-14, -2, doll(RACES.elf, outfit, { lean: -5, hand: [0, -5] }), 0, 1.35) +
    at(30, 14, hat) +
    at(24, -44, note('#ffe14a'), -10, 1.2) +
    at(40, -32, note('#ff8ad0'), 12) +
    at(44, -56, note('#9af0ff'), 6, 1.3)
  );
}

function seersBooth(): string {
  const stripes = line('M0-78L-32-42M0-78L0-42M0-78L32-42', '#ffd86a', 6);
  const booth =
    cel('M-36-46H36L40 0H-40Z', '#2a1a4a', 1) +
    mirrored(
      cel('M38-48H18Q22-26 36-18L33 1H44Z', '#7a34b8', 2) + rod('M34-19h7', PALETTE.gold, 1.4),
    ) +
    cel(
      'M0-76Q16-60 46-52Q42-42 31-48Q24-41 15-48Q8-41 0-48Q-8-41-15-48Q-24-41-31-48Q-42-42-46-52Q-16-60 0-76Z',
      '#8a46d6',
      2,
      stripes,
    ) +
    inked(star(0, -78, 5, 2.3, 5), PALETTE.gold, 0.7);
  const hood = cel(HOOD, '#d8386a', 1.6) + inked(ellipse(5, -7, 2), PALETTE.magic, 0.6);
  const seer = doll(
    HUMAN,
    { ...UNARMED, sleeve: '#d8386a', body: cel(TORSO, '#d8386a'), hat: hood, hidesHair: true },
    { hand: [2, -8] },
  );
  const prophecy = cel(
    'M-20-15H0V14Q0 19 5 19H-15Q-20 19-20 14Z',
    PALETTE.bone,
    1,
    line('M-17-10h14M-17-6h10M-17-2h13', PALETTE.woodDark, 0.8) +
      line('M-17 9h14', PALETTE.red, 1.1, 'stroke-dasharray="1.5 2.2"'),
  );
  const table =
    cel('M-28-14H28L31 6Q0 11-31 6Z', '#27509a', 2, line('M-31 3Q0 8 31 3', PALETTE.gold, 1.4)) +
    prophecy +
    cel('M10-13L12-18H22L24-13Z', PALETTE.gold, 0.8) +
    cel(ellipse(17, -24, 7.5), '#9af0ff', 1.6);
  return (
    at(0, 2, shadow(48, 9)) +
    contour(booth) +
    glow(8, -22, 30, 'magic') +
    at(-5, -2, seer, 0, 1.05) +
    at(0, 4, contour(table)) +
    twinkle(15, -22, 4)
  );
}

function pondSpirit(): string {
  const beard =
    cel('M-5 4Q5 2 12 4Q12 18 3 25Q-4 15-5 4Z', '#ffffff', 1.4) +
    rod('M-2-3.5L3-2.5M6.5-2.5L11-3.5', '#ffffff', 1.4);
  const lump =
    cel(ellipse(0, -13, 4, 5), '#ff8a7a', 1) + rod('M-2-15l4 3m0-3l-4 3', PALETTE.bone, 0.6);
  const outfit = {
    ...UNARMED,
    boot: '#dff4ff',
    sleeve: '#dff4ff',
    body: cel('M-6-21H6Q9-10 11 0H-11Q-9-10-6-21Z', '#dff4ff') + belt(PALETTE.blue),
    hat: lump + beard,
    hidesHair: true,
    weapon: () => axe(PALETTE.gold),
    grip: 18,
    reach: 3,
    offHand: at(-2, 0, axe('#e4f0f7'), -32, -1),
  };
  const reeds =
    rod('M0 0Q-1-10-4-18M3 0Q4-12 5-22', PALETTE.leaf, 0.9) +
    rod('M-4-18l-1.5-5M5-22l.5-5', PALETTE.woodDark, 2.2);
  const lily = inked('M0 0L7-1.5Q5-4 0-4Q-8-3-8 0Q-7 4 0 3.5Q6 3 7 1Z', '#58ab3a', 0.7);
  return (
    inked(ellipse(0, 4, 60, 18), '#8a6a48') +
    cel(ellipse(0, 4.5, 56, 15), PALETTE.water, -2.5, line(ellipse(0, 4, 32, 8), '#d8f8ff', 1)) +
    glow(0, -34, 44, 'gold') +
    at(-1, 0, doll(HUMAN, outfit, { hand: [1, -4] }), 0, 1.45) +
    cel(puff(0, 1, 22, 5, seeded(9), 12), '#ffffff', 1.6) +
    at(-53, 4, reeds) +
    at(55, 8, reeds, 0, -1) +
    stamped(
      [
        [-32, 11],
        [34, 10],
      ],
      lily,
    ) +
    twinkle(44, -52, 4) +
    twinkle(-42, -44, 3)
  );
}

function headlessStatue(): string {
  const bronze = '#5fb09a';
  const figure =
    cel('M-9-28Q-26-18-28-2L-18-6L-10 0L8-6Z', '#438a7c', 1.6) +
    rod('M-4-10L-7-2M5-10L9-2', bronze, 5) +
    at(20, -33, sword(bronze, bronze), 24, 1.05) +
    rod('M9-25L17-26L20-33M-9-25L-16-18L-8-14', bronze, 4.4) +
    cel(
      'M-10-29H10L7-14L9-8H-9L-7-14Z',
      bronze,
      2,
      line('M-8-14H8M-6-22Q0-18 6-22', '#2c6658', 1.1),
    ) +
    inked(ellipse(0, -29.5, 5, 1.8), '#2c6658');
  const pigeon =
    line('M-1 0V-4M2 0V-4', '#ff7a5a', 1) +
    cel(
      'M-13-11L-5-10Q-1-11 0-15Q4-20 7-15Q10-4 1-3Q-7-3-13-11Z',
      '#aab4d0',
      1.2,
      line('M0-12Q4-10 8-12', '#7a5cc0', 2) + line('M-6-8Q-1-4 2-8', INK, 0.6),
    ) +
    inked('M7-16L11-14.5L7-13.5Z', PALETTE.gold, 0.5) +
    inked(ellipse(4.4, -15.2, 0.6), INK, 0.4);
  const plinth =
    cel(box(-24, -6, 48, 8, 2), '#c9c4b4', 1.6) +
    cel(box(-18, -24, 36, 19), '#d9d4c4', 2) +
    cel(box(-22, -28, 44, 6, 2), '#c9c4b4', 1.4) +
    cel(box(-10, -18, 20, 8), PALETTE.gold, 1);
  const ladder = rod('M0 0L-12-38M9 0L-3-38M-2-7h9M-5-15h9M-7-23h9M-10-31h9', PALETTE.wood, 1.4);
  return (
    at(-46, -18, house(PALETTE.red), 0, 0.8) +
    at(
      0,
      14,
      shadow(32, 7) +
        contour(at(32, 0, ladder) + plinth + at(0, -27, figure + at(0, -30, pigeon, 0, 1.1))),
    ) +
    stamped(
      [
        [-30, 18],
        [-36, 14],
        [20, 21],
      ],
      flower('#ffe14a'),
    )
  );
}

function saucepanKnight(): string {
  const saucepan =
    rod('M-12-7L-25-13', PALETTE.red, 2.6) +
    cel(
      'M-12-4V-12Q-12-16-8-16H8Q12-16 12-12V-5Z',
      PALETTE.steel,
      1.6,
      line('M3-13q2 3 5 1', PALETTE.iron, 0.8),
    ) +
    rod('M-13-4L13-5', '#eef4f8', 1.4);
  const plait =
    cel('M-10 0Q-20 2-18 12Q-11 10-9 4Z', '#8a4a22', 1) +
    inked(ellipse(-11, 2, 1.8), PALETTE.red, 0.6);
  const outfit = {
    ...UNARMED,
    body: cel(TUNIC, '#ffd23d'),
    hat: plait + saucepan,
    back: cape(PALETTE.red),
    weapon: () => sword('#d9a35e', PALETTE.woodDark),
    grip: 24,
    offHand: buckler(),
  };
  const steed =
    rod('M0 0L3-26', PALETTE.wood, 1.8) +
    cel('M-3-24Q-7-36 1-41L4-38L0-24Z', PALETTE.red, 1) +
    cel('M0-24Q-2-34 3-38L4-43L7-38L16-32Q17-26 11-27L7-29L7-24Z', '#fff4e0', 1.2) +
    flat(ellipse(7, -34, 1), INK);
  return (
    flat('M-8-27H8Q14-4 44 26H-44Q-14-4-8-27Z', PALETTE.dirt) +
    at(-62, -6, fence(3), 0, 1.1) +
    at(34, -6, fence(3), 0, 1.1) +
    at(-42, 10, shadow(7) + contour(steed)) +
    at(
      0,
      12,
      shadow(12) + doll({ ...HUMAN, tall: 0.8 }, outfit, { legs: 16, hand: [3, -6] }),
      0,
      1.45,
    ) +
    mirrored(at(34, 18, flower('#fff')))
  );
}

export const STRANGERS = { bard, seersBooth, pondSpirit, headlessStatue, saucepanKnight };
