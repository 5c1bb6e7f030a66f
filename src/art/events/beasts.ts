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
import { box, ellipse, puff, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { SNOW, SNOW_SHADE, tree } from '../props/plants';
import { flag, gem, treasureChest, twinkle } from '../props/trinkets';

// Centrepieces with an animal in them. The origin is on the ground, with 75 each way and 90 above in view.

function bearAndHive(): string {
  const fur = '#9a6238';
  const muzzle = '#ecc890';
  const bear =
    cel('M-17 0Q-22-20-11-30H11Q22-20 17 0Z', fur, 2.4, flat(ellipse(1, -10, 10, 12), muzzle)) +
    mirrored(
      cel(ellipse(15, -3, 7, 6), fur, 1.2, flat(ellipse(15, -3, 3.4), muzzle)) +
        cel(ellipse(10, -47, 4.6), fur, 1, flat(ellipse(10, -47, 2), muzzle)),
    ) +
    cel(ellipse(0, -37, 14, 12), fur, 2) +
    cel(ellipse(4, -33, 6.5, 4.6), muzzle, 0.8) +
    flat(ellipse(5, -35.5, 2.6, 1.7), INK) +
    line('M1-31q3-2 6 0') +
    stamped(
      [
        [-3, -40],
        [8, -41],
      ],
      inked(ellipse(0, 0, 2.8), '#fff', 0.6) + flat(ellipse(0.9, -0.9, 1.5), INK),
    ) +
    cel('M-7-20H11Q10-10 2-10T-7-20Z', PALETTE.blue, 1.2) +
    rod('M-14-24Q-14-16-7-16M15-24Q16-16 11-16', fur, 5);
  const hive =
    line('M0-8V2') +
    [9, 12, 10, 6]
      .map((reach, ring) => cel(box(-reach, ring * 5.5, reach * 2, 7, 3.4), '#f4b42e', 1.2))
      .join('') +
    flat(ellipse(-1, 13, 3), INK) +
    inked('M0 25Q4 32 0 33Q-4 32 0 25Z', '#ffd23d', 0.6);
  const bee =
    inked(ellipse(-1, -4, 2, 2.6) + ellipse(2, -4, 1.6, 2.2), '#eaf8ff', 0.5) +
    cel(ellipse(0, 0, 4.4, 3), '#ffd23d', 0.6, line('M0-3V3M2.6-3V3', INK, 1.2), { outline: 0.7 }) +
    flat(ellipse(-2.6, -0.5, 0.6), INK);
  return (
    at(42, 6, tree(7), 0, 1.8) +
    at(14, -56, contour(rod('M24-2Q10-9-6-8', PALETTE.woodDark, 2.4) + hive)) +
    at(-24, 12, shadow(24, 6) + contour(bear), 0, 1.1) +
    stamped(
      [
        [-6, -58],
        [-20, -66],
        [28, -22],
        [10, -12],
      ],
      bee,
    )
  );
}

function penguinSlope(): string {
  const coat = '#34406a';
  const penguin =
    mirrored(cel(ellipse(7, -1, 6, 2.6), '#ff9a2e', 0.8)) +
    cel('M11-28Q24-34 27-44Q30-30 14-19Z', coat, 1) +
    cel(
      'M0-46Q13-46 13-30Q20-2 0-2T-13-30Q-13-46 0-46Z',
      coat,
      2,
      flat('M0-35Q4-42 9-37Q11-32 9-28Q15-4 0-4T-9-28Q-11-32-9-37Q-4-42 0-35Z', '#ffffff'),
    ) +
    cel('M-12-27Q-24-18-13-10Q-15-18-9-22Z', coat, 1) +
    line('M-8-37l6 1M2-36l6-2', INK, 1.2) +
    flat(ellipse(-5, -34.5, 1.4) + ellipse(4.4, -34.8, 1.4), INK) +
    inked('M-6-31Q-1-34 4-31L-2-27.5Z', '#ff9a2e', 0.7) +
    rod('M-12-42H12', PALETTE.red, 1.4) +
    mirrored(inked(ellipse(4.4, -43, 4, 3), PALETTE.magic)) +
    line('M-8-26L0-16L8-26', PALETTE.red, 2.2) +
    cel(ellipse(0, -13, 4.4), PALETTE.gold, 1, flat(star(0, -13, 2.8, 1.2, 5), '#fff'));
  const run =
    'M-42-52H-32Q-20-36-30-26Q-36-14-10-8Q30 0 40 27H-34Q-26 12-46 0Q-62-14-44-30Q-34-40-42-52Z';
  const trophy =
    mirrored(rod('M5-15Q12-15 5-8', PALETTE.gold, 1)) +
    cel('M-7-18H7Q7-7 1.5-6V-3H5V0H-5V-3H-1.5V-6Q-7-7-7-18Z', PALETTE.gold, 1.2);
  return (
    cel('M-78-6Q-62-52-38-54Q-14-52 14-14Q-30-2-78-6Z', SNOW, 3, '', {
      dark: SNOW_SHADE,
      ink: SNOW_SHADE,
    }) +
    cel(run, '#9ee4fa', -2, line('M-38-30Q-50-14-30-4M-20 2Q-4 10-4 24', '#fff', 1.2), {
      ink: '#5a9ad0',
    }) +
    at(-44, -50, flag(PALETTE.red), 0, 0.6) +
    at(-22, -24, flag(PALETTE.blue), 0, 0.8) +
    at(-46, 12, flag(PALETTE.red), 0, 1.2) +
    at(16, 12, shadow(17, 4) + contour(penguin), 0, 1.35) +
    at(50, 14, shadow(8) + contour(trophy)) +
    twinkle(56, -6, 3)
  );
}

function dragonOnDeposits(): string {
  const hide = '#d8402e';
  const coin = inked(ellipse(0, 0, 3.4, 1.9), '#ffe58a', 0.5);
  const scatter = seeded(11);
  const coins = repeat(44, (index) =>
    at(scatter() * 100 - 50, 15 - scatter() * 26, coin, (index % 3) * 14 - 14),
  );
  const hoard = cel('M-60 14Q-48-14-20-18H20Q48-14 60 14Q0 24-60 14Z', PALETTE.gold, 2.4, coins);
  const body =
    cel(
      'M8-36Q12-66 30-72Q46-62 52-42Q44-48 40-38Q32-46 26-34Z',
      '#ff9a4a',
      1.6,
      line('M30-72L40-38M30-72L26-34', '#a82c22', 1),
    ) +
    cel(
      'M-14-12Q-14-42 14-42Q42-40 42-14Q14-6-14-12Z',
      hide,
      2.6,
      line('M12-30q3 4 6 0M22-26q3 4 6 0M14-22q3 4 6 0', '#a82c22', 0.9),
    ) +
    rod('M38-18Q54-4 30 1', hide, 6) +
    cel('M32-4L18 1L31 7Z', '#ff9a4a', 1) +
    cel(box(-4, -17, 18, 9, 4), hide, 1.2, line('M0-12v4M4-12v4', INK, 0.7));
  const head =
    cel('M-4-12Q-2-24 6-28Q4-18 4-10ZM6-10Q12-20 20-21Q14-14 12-4Z', PALETTE.bone, 1) +
    cel(
      'M-12-6Q-8-15 2-14Q15-12 14 2Q12 13-4 13H-20Q-28 11-27 2Q-26-5-12-6Z',
      hide,
      2,
      flat('M-28 8Q-8 10 8 5L10 14H-28Z', '#ffd27a'),
    ) +
    line('M-26 7Q-8 10 6 5') +
    inked('M-16 8.5l2 4 2-4Z', '#fff', 0.6) +
    flat(ellipse(-22, 0, 1.4) + ellipse(-17, 0.5, 1.4), INK) +
    inked('M-25 2Q-22 9-25 9.5Q-28 9-25 2Z', '#bff0ff', 0.5) +
    line('M-11-4q2 2 4 0') +
    inked(ellipse(2, -3.5, 3.8), '#ffe95c', 0.7) +
    flat(ellipse(1.4, -3.5, 1, 2.8), INK) +
    line(ellipse(2, -3.5, 5.4) + 'M6 0Q12 10 8 16', PALETTE.gold, 1);
  return (
    glow(0, -14, 62, 'gold', 44) +
    contour(
      hoard +
        body +
        at(-18, -28, head, 0, 1.15) +
        at(-38, 8, treasureChest(), -8, 0.7) +
        at(8, 10, gem('#4fe08a'), 20, 0.4),
    ) +
    cel(puff(-54, -40, 5, 4, seeded(3), 7), '#d8d0e0', 1, '', { outline: 0.6 }) +
    twinkle(-14, 4, 4) +
    twinkle(46, 8, 3)
  );
}

export const BEASTS = { bearAndHive, penguinSlope, dragonOnDeposits };
