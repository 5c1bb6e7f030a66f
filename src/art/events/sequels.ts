import { doll } from '../heroes/doll';
import { cape, TUNIC } from '../heroes/outfit';
import { HUMAN } from '../heroes/races';
import { buckler, sword } from '../heroes/weapons';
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
import { box, ellipse } from '../kit/paths';
import { tent } from '../props/buildings';
import { blaze, treasureChest, twinkle } from '../props/trinkets';
import { bunting, coins, egg, extra, sheet, well } from './stageProps';
import { taxCollector, UNARMED } from './townsfolk';

// Centrepieces of those who come back. The origin is on the ground, with 75 each way and 90 above in view.

function sirSaucepan(): string {
  const stockpot =
    cel('M-10 0Q-20 2-18 12Q-11 10-9 4Z', '#8a4a22', 1) +
    rod('M-12-8L-25-14', PALETTE.red, 2.6) +
    rod('M0-20V-26', PALETTE.steel, 1.2) +
    line(ellipse(0, -31, 4, 6) + ellipse(0, -31, 1.6, 6), '#eef4f8', 1) +
    cel(box(-12, -20, 24, 16, 3), '#e08a4a', 1.6) +
    rod('M-13-4L13-5', '#ffd0a0', 1.4);
  const outfit = {
    ...UNARMED,
    body: cel(TUNIC, '#ffd23d'),
    hat: stockpot,
    back: cape(PALETTE.red),
    weapon: () => sword('#d9a35e', PALETTE.woodDark),
    grip: 50,
    offHand: buckler(),
  };
  const girl = doll({ ...HUMAN, tall: 0.8 }, outfit, { legs: 18, hand: [5, -7], lean: -6 });
  return (
    glow(32, -30, 46, 'portal') +
    extra('dark_knight', 34, 12, -1.5) +
    at(-34, 12, shadow(12) + girl, 0, 1.15)
  );
}

function goblinCasino(): string {
  const wedges = repeat(8, (index) =>
    at(
      0,
      0,
      inked('M0 0L0-24A24 24 0 0 1 17-17Z', index % 2 ? '#fff6e0' : PALETTE.red, 0.6),
      index * 45,
    ),
  );
  const bulbs = repeat(12, (index) =>
    at(0, 0, inked(ellipse(0, -26, 1.8), '#fff07a', 0.5), index * 30),
  );
  const stowaway = rod('M-5-16V-4h-4M5-16V-4h4', '#8fc43a', 2.4);
  const wheel =
    stowaway +
    rod('M-18 0L0-40L18 0', PALETTE.woodDark, 3) +
    at(
      0,
      -42,
      cel(ellipse(0, 0, 28), PALETTE.gold) +
        wedges +
        bulbs +
        inked(ellipse(0, 0, 4), '#5cd65a') +
        inked('M-4-33H4L0-22Z', PALETTE.blue),
    );
  const topHat =
    cel('M-6 0L-7-13H7L6 0Z', '#39334a', 1, line('M-7-3H7', PALETTE.red, 2.4)) +
    cel(box(-10, -1, 20, 3, 1.4), '#39334a', 0.6);
  return (
    at(44, -16, tent('#8f1750'), 0, 1.5) +
    glow(-22, -36, 52, 'gold') +
    at(-24, 8, shadow(24) + contour(wheel)) +
    extra('goblin', 28, 14, -1.5) +
    at(27, -28, contour(topHat), 8, 1.2) +
    at(-58, 18, contour(coins(5) + at(9, 2, coins(2)))) +
    at(58, 18, contour(coins(7)))
  );
}

function finalDemand(): string {
  const scythe =
    rod('M0 0V-62', PALETTE.woodDark, 2.2) +
    cel('M2-62Q-20-72-36-52Q-18-61 1-55Z', PALETTE.steel, 1.2);
  return (
    glow(30, -30, 46, 'magic') +
    at(56, 6, contour(scythe), 6) +
    extra('wraith', 32, 8, -1.6) +
    at(-34, 10, taxCollector(), 0, 1.3) +
    at(0, 18, shadow(14) + contour(at(0, -9, treasureChest('#5a3a8a'), 0, 0.8))) +
    at(-2, -50, contour(sheet()), 18) +
    at(-60, 18, contour(sheet()), -70) +
    at(-62, -34, contour(sheet()), -20, 0.8)
  );
}

function theUnveiling(): string {
  const bronze = '#c98a42';
  const statue =
    cel('M-7-44Q-20-36-22-22L-4-28Z', '#a86c2e', 1.4) +
    rod('M1-30V-16M-3-30L-12-26L-9-20M6-43L22-52', bronze, 4) +
    cel('M-8-47H8L9-28H-9Z', bronze, 2) +
    cel('M-8-46Q-12-66 1-67Q12-66 9-46Z', bronze, 2, line('M-7-51q7 4 15 0', '#5cd6a0', 2)) +
    cel('M9-61L18-57L9-55Z', PALETTE.gold, 0.6) +
    inked(ellipse(4, -60, 3), '#fff6e0', 0.7) +
    flat(ellipse(4.6, -60, 1.2), INK) +
    cel(box(-17, -16, 34, 13, 1), PALETTE.stone, 2, flat(box(-8, -12, 16, 5), PALETTE.gold)) +
    cel(box(-22, -4, 44, 6, 1), PALETTE.stone, 1.2);
  const drape = cel(
    'M-18 2Q-12-12-2-8Q6-16 12-6Q20-4 22 3Q0 7-18 2Z',
    PALETTE.red,
    1.6,
    line('M-4-7L-8 3M9-6L10 4', '#8f1750', 0.9),
  );
  return (
    mirrored(contour(rod('M66 0V-72', PALETTE.wood, 2))) +
    at(0, -72, bunting(66)) +
    at(0, 12, shadow(28, 6) + contour(statue), 0, 1.15) +
    at(-42, 16, contour(drape)) +
    at(44, 14, contour(coins(3))) +
    stamped(
      [
        [-34, -40],
        [40, -30],
      ],
      twinkle(0, 0, 3, '#fff07a'),
    )
  );
}

function eggMother(): string {
  const shell = cel(
    'M-13-14L-8-9L-4-15L1-9L6-15L9-10L13-14Q14 1 0 1T-13-14Z',
    '#ffe9b8',
    1.6,
    flat(ellipse(5, -5, 3, 2.4) + ellipse(-7, -4, 2), '#ff8a2a'),
  );
  return (
    glow(16, -36, 62, 'fire') +
    stamped(
      [
        [-8, 6],
        [56, 8],
      ],
      contour(blaze()),
    ) +
    extra('firebird', 12, 22, -1.65) +
    at(-58, 0, shadow(9) + contour(egg()), -8, 0.45) +
    at(-38, 16, shadow(14) + contour(shell), -8, 1.2) +
    twinkle(-30, -50, 3, '#ffe14a')
  );
}

function wellCollects(): string {
  const boot = cel('M-4 0V-9H3V-5Q11-5 11 0Z', PALETTE.woodDark, 1);
  const legs =
    rod('M-9-20L-15-4M9-20L16-13L14-4', '#f0c09a', 3.4) + at(-15, 2, boot, 0, -1) + at(14, 2, boot);
  const bill = cel(
    'M-8-30H8Q5-8 12 4Q18 12 30 12L26 19Q4 20-4 4Q-10-10-8-30Z',
    PALETTE.bone,
    1,
    line('M-5-25h9M-5-20h7M-5-15h9M-4-10h6M-3-5h9', PALETTE.woodDark, 0.8) +
      line('M0 2l9-1', PALETTE.red, 1.6),
  );
  const walker =
    legs +
    at(0, -17, well('M-9-6Q0-13 9-6Q0-8-9-6Z') + line('M-11-34L-2-30M11-34L2-30', INK, 1.6), -4) +
    rod('M21-32L36-38', '#f0c09a', 2.6) +
    at(41, -14, bill);
  return (
    stamped(
      [
        [-62, -4],
        [-50, 4],
        [-40, 12],
      ],
      flat(ellipse(0, 0, 6, 2), PALETTE.water, 0.8),
    ) + at(-8, 14, shadow(26, 6) + contour(walker), 0, 1.05)
  );
}

export const SEQUELS = {
  sirSaucepan,
  goblinCasino,
  finalDemand,
  theUnveiling,
  eggMother,
  wellCollects,
};
