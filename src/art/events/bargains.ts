import { doll } from '../heroes/doll';
import { belt, helmet, TUNIC } from '../heroes/outfit';
import { RACES } from '../heroes/races';
import { bow, staff, sword } from '../heroes/weapons';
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
import { box, ellipse, star } from '../kit/paths';
import { tent } from '../props/buildings';
import { fern, SNOW, SNOW_SHADE } from '../props/plants';
import { barrel, skull, twinkle } from '../props/trinkets';
import { wreckedWagon } from '../props/wagon';
import { coins, crate, egg, extra, sheet, signboard, tooth, well } from './stageProps';
import { UNARMED } from './townsfolk';

// Centrepieces with a bargain to strike. The origin is on the ground, with 75 each way and 90 above in view.

function toothFairy(): string {
  const wings = cel('M-4-16Q-14-40-28-32Q-28-20-12-15Q-26-10-20-2Q-10-2-4-14Z', '#cff4ff', 1.2);
  const pliers =
    rod('M-3 10L3-16Q7-24 2-29M4 10L-2-16Q-7-24-2-29', PALETTE.steel, 2) +
    at(0, -27, tooth(), 0, 0.9);
  const tiara = cel('M-6-12L-6-19L-2-15L1-21L4-15L8-19L8-11Z', PALETTE.gold, 0.8);
  const fairy = doll(
    RACES.elf,
    {
      ...UNARMED,
      body: cel(TUNIC, '#ff8ad0') + belt(PALETTE.woodDark),
      hat: tiara,
      back: wings,
      weapon: () => pliers,
      grip: 28,
      reach: 5,
    },
    { hand: [4, -6], legs: 20 },
  );
  const stock =
    stamped(
      [
        [-9, -17],
        [0, -18],
        [9, -17],
        [-5, -25],
        [5, -25],
      ],
      tooth(),
    ) +
    at(0, -33, tooth(PALETTE.gold)) +
    crate(32, 19);
  return (
    glow(-22, -34, 44, 'magic') +
    at(-24, 10, shadow(14)) +
    at(-24, -6, fairy, 0, 1.35) +
    at(42, 10, shadow(20) + contour(stock + at(-24, 4, coins(4)))) +
    twinkle(-40, 2, 3, '#ffd0f0') +
    twinkle(-54, -14, 2, '#ffd0f0') +
    twinkle(50, -36, 3)
  );
}

function hexParlour(): string {
  const hat =
    cel('M-9-9L-3-28L-12-31L3-33L10-9Z', '#39334a', 1.6, line('M-9-12H10', '#8dff4a', 2.6)) +
    cel(ellipse(0, -8, 19, 3.4), '#39334a', 0.8);
  const needle =
    rod('M0 6V-20', PALETTE.steel, 1.2) + cel('M0-2Q-7 6-2 16Q5 8 0-2Z', '#b85cff', 0.8);
  const witch = doll(
    RACES.demon,
    {
      ...UNARMED,
      sleeve: '#5a3a8a',
      body: cel(TUNIC, '#5a3a8a') + belt('#8dff4a'),
      hat,
      weapon: () => needle,
      grip: 60,
    },
    { hand: [5, -5], lean: 6 },
  );
  const soup =
    inked('M-8 0H8Q7 7 0 7T-8 0Z', PALETTE.violet, 0.7) +
    line('M-3-2q-2-3 0-6M3-2q-2-3 0-6', PALETTE.violet, 1.3);
  return (
    at(-48, -14, tent('#5a3a8a'), 0, 1.6) +
    at(2, -24, signboard(soup)) +
    extra('orc', 32, 14, 1.25) +
    glow(26, -4, 14, 'portal') +
    inked(star(26, -4, 5, 2.2, 5), '#f0a0ff', 0.6) +
    at(-20, 14, shadow(12) + witch, 0, 1.35) +
    at(-56, 16, contour(barrel()))
  );
}

function lastParty(): string {
  const grave = (marker: string): string =>
    shadow(11) + contour(at(-6, -8, marker, -12) + at(2, -4, skull(), 0, 1.2));
  const diary = cel(
    'M-13-2L-11-11Q-4-13 0-9Q4-13 11-11L13-2Q5-4 0-1Q-5-4-13-2Z',
    PALETTE.bone,
    0.8,
    line('M0-9V-1M-9-8h6M-9-6h6M3-8h4', PALETTE.woodDark, 0.7),
  );
  const wisp =
    glow(0, 0, 11, 'magic') +
    flat('M-4 4Q-6-6 0-6T4 4L2 2L0 5L-2 2Z', '#e8fbff', 0.85) +
    flat(ellipse(-1.5, -2, 0.8) + ellipse(1.8, -2, 0.8), INK);
  return (
    at(4, -8, shadow(40, 8) + contour(wreckedWagon()), 0, 0.85) +
    at(-48, 10, grave(sword())) +
    at(-18, 18, grave(staff())) +
    at(50, 12, grave(bow()) + at(3, -9, contour(helmet(PALETTE.steel, PALETTE.gold)), 14, 0.5)) +
    at(18, 20, contour(diary)) +
    stamped(
      [
        [-46, -40],
        [-28, -58],
        [52, -42],
      ],
      wisp,
    )
  );
}

function snowmansHoliday(): string {
  const snow = { dark: SNOW_SHADE };
  const flowers = stamped(
    [
      [-10, -33],
      [-5, -29],
      [1, -28],
      [7, -30],
      [11, -34],
    ],
    inked(star(0, 0, 3.6, 2.2, 5), '#ff6aa8', 0.5),
  );
  const snowman =
    rod('M12-28L28-36l5 1M28-36l-1-8M-12-26L-26-14', PALETTE.woodDark, 1.8) +
    cel(
      ellipse(0, -16, 19, 18),
      SNOW,
      3,
      flat(ellipse(3, -20, 1.4) + ellipse(3, -12, 1.4), INK),
      snow,
    ) +
    cel(ellipse(0, -43, 13, 12), SNOW, 2, line('M-4-37q5 4 10 0', INK, 1), snow) +
    inked('M-8-47H11V-44Q7-39 3-45Q-3-39-7-44Z', '#39334a', 0.7) +
    cel('M3-43L16-40L3-39Z', '#ff7a1f', 0.6) +
    cel('M-19-51L-8-54Q-7-63 1-63T9-54L19-51Q0-48-19-51Z', '#e8bd52', 1.2) +
    flowers;
  const suitcase =
    rod('M-4-15v-4h8v4', PALETTE.woodDark, 1.2) +
    cel(
      box(-12, -15, 24, 16, 2),
      PALETTE.red,
      1.6,
      flat(ellipse(-5, -8, 3.4), PALETTE.gold) + flat(box(2, -7, 7, 5), PALETTE.magic),
    );
  const volcano =
    inked('M-9 8L-3-2H3L9 8Z', '#6b5c78', 0.7) +
    inked('M-3-2L-6-8L0-5L5-8L3-2L1 2Z', '#ff7a1f', 0.6);
  return (
    at(50, 4, signboard(volcano), 0, 1.15) +
    at(-10, 12, shadow(22) + contour(snowman), 0, 1.2) +
    at(-48, 16, shadow(13) + contour(suitcase))
  );
}

function warmEgg(): string {
  const crack = line('M-9-32L-4-28L0-33L4-27L10-30', INK, 1);
  return (
    flat(ellipse(0, 10, 42, 10), '#3a2a22', 0.55) +
    glow(0, -18, 56, 'fire') +
    at(0, 12, contour(egg() + crack), 6, 1.5) +
    mirrored(
      at(46, 14, fern('#b5862e'), 14, 1.2) + line('M34-30q4 6 3 13M40-34q5 8 4 18', '#fff', 1.4),
    ) +
    stamped(
      [
        [-14, -52],
        [18, -54],
      ],
      line('M0 0q-5-5 0-10t0-10', '#fff', 3, 'opacity=".6"'),
    )
  );
}

function wishingWell(): string {
  const noCoin =
    inked(ellipse(0, 0, 5), PALETTE.gold, 0.7) +
    line(ellipse(0, 0, 8) + 'M-6-6L6 6', PALETTE.red, 1.5);
  return (
    glow(0, -24, 58, 'gold') +
    at(-52, 6, signboard(noCoin), -5) +
    at(
      0,
      10,
      shadow(28, 7) +
        contour(
          well('M-11-12Q0-9 11-12Q8-2 0-2T-11-12Z') + flat('M-8-11Q0-8.5 8-11L7-8H-7Z', '#fff'),
        ),
      0,
      1.25,
    ) +
    at(
      46,
      14,
      shadow(14) + contour(coins(6) + at(10, 2, coins(3)) + at(-10, 5, sheet(), -20, 0.7)),
    ) +
    twinkle(44, -40, 4, '#fff07a') +
    twinkle(-40, -58, 3, '#fff07a')
  );
}

export const BARGAINS = {
  toothFairy,
  hexParlour,
  lastParty,
  snowmansHoliday,
  warmEgg,
  wishingWell,
};
