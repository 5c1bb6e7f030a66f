import { axe, buckler, shield, spear } from '../heroes/weapons';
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
  stamped,
} from '../kit/marks';
import { INK, PALETTE, shade, SHADOW_TONE } from '../kit/palette';
import { box, ellipse, star, type Point } from '../kit/paths';
import { archway, battlement, bricks, door, turret, WALL } from '../props/masonry';
import { barrel, blaze, flag, skull } from '../props/trinkets';
import { roof, type TowerDesign } from './towerParts';

/** Soldiers come out of the door. */
const DOORSTEP: Point = [0, 8];
const STONE = '#c4bfae';

function front(halfWidth: number, height: number, colour: string, detail: string): string {
  const eavesShadow = flat(box(-30, -height, 60, 11), SHADOW_TONE, 0.25);
  return cel(
    `M${-halfWidth - 2} 7L${-halfWidth} ${-height}H${halfWidth}L${halfWidth + 2} 7Q0 11 ${-halfWidth - 2} 7Z`,
    colour,
    2.4,
    detail + eavesShadow,
    WALL,
  );
}

function logWall(halfWidth: number, height: number, colour: string): string {
  return front(
    halfWidth,
    height,
    colour,
    line(
      repeat(6, (row) => `M-30 ${2 - row * 6}q30 3 60 0`),
      shade(colour, 0.55),
      0.9,
    ),
  );
}

function hut(): TowerDesign {
  const straw = line('M-14-40l-5 18M-5-42l-2 14M5-42l2 20M13-40l5 14', '#b5862e', 1);
  const thatch = cel(
    'M-27-17Q-20-34-10-45H10Q20-34 27-17L20-19L15-14L8-18L1-14L-6-18L-14-14L-19-19Z',
    '#e8bd52',
    2.6,
    straw,
    { slant: 2 },
  );
  return {
    markup: contour(
      at(0, -44, flag(PALETTE.blue), 0, 0.85) +
        at(25, -2, spear(), 8, 0.8) +
        logWall(19, 22, PALETTE.wood) +
        at(0, 9, door(6, 18)) +
        thatch +
        rod('M-11-44H11', PALETTE.woodDark, 2.4) +
        at(-15, -3, buckler(), 0, 0.75),
    ),
    muzzle: DOORSTEP,
  };
}

function guardhouse(): TowerDesign {
  const gable =
    cel('M-11-21L0-39L11-21Z', PALETTE.bone, 1) +
    rod('M-12-21L0-40L12-21', PALETTE.wood, 2.2) +
    inked(ellipse(0, -27, 2.8), INK);
  return {
    markup: contour(
      front(23, 28, STONE, bricks(26, -28, 6, STONE, 1.5)) +
        at(0, 9, door(8, 23)) +
        at(0, -52, flag(PALETTE.gold)) +
        roof(31, -22, -53, PALETTE.blue) +
        gable +
        mirrored(at(18, -6, shield(), 0, 0.75)) +
        at(28, 10, barrel(), 0, 0.85),
    ),
    muzzle: DOORSTEP,
  };
}

function fort(): TowerDesign {
  return {
    markup: contour(
      at(0, -62, flag(PALETTE.gold)) +
        at(0, -22, front(15, 24, STONE, bricks(18, -24, 4, STONE, 0))) +
        roof(22, -43, -63, PALETTE.blue) +
        at(0, 4, battlement(22, 36, 4, STONE)) +
        mirrored(at(25, 4, turret(34, 7, STONE, PALETTE.blue))) +
        at(0, 9, door(8, 21)) +
        at(0, -19, shield(), 0, 0.85),
    ),
    muzzle: DOORSTEP,
  };
}

function paladinHall(): TowerDesign {
  const marble = '#f2eee0';
  const dome =
    cel(
      'M-17-42Q-20-64 0-70Q20-64 17-42Z',
      PALETTE.gold,
      3,
      line('M0-70Q-11-60-8-42M0-70Q11-60 8-42', '#c9801a'),
      { slant: 1.5 },
    ) + cel(star(0, -77, 9, 3, 4), '#fff7c0', 1);
  const column = cel(box(-3, -27, 6, 35), marble, 1.4) + cel(box(-4.5, 5, 9, 4), PALETTE.gold, 0.8);
  const wing = cel('M22-34Q26-52 39-56Q40-49 36-47Q40-43 34-40Q36-34 27-31Z', '#ffffff', 1.6);
  const pediment =
    cel('M-32-25V-30L0-49L32-30V-25Z', marble, 2, line('M-32-29L0-47L32-29', PALETTE.blue, 3.4)) +
    at(0, -34, shield(), 0, 0.9);
  return {
    markup:
      glow(0, -66, 24, 'gold') +
      contour(
        mirrored(wing) +
          dome +
          front(25, 28, '#cfd6e6', bricks(28, -28, 6, '#cfd6e6', 0)) +
          at(0, 9, inked(archway(8, 26), '#ffe98a') + line('M0 0V-26', '#c9801a')) +
          stamped(
            [
              [-25, 0],
              [-14, 1],
              [14, 1],
              [25, 0],
            ],
            column,
          ) +
          pediment,
      ),
    muzzle: DOORSTEP,
  };
}

function berserkerLodge(): TowerDesign {
  const pelt = cel('M-35-6L0-62L35-6L28-9L25-4L20-13L0-42L-20-13L-25-4L-28-9Z', '#b5332a', 2.6);
  const gable = cel(
    'M-27 8L-24-14L0-50L24-14L27 8Q0 12-27 8Z',
    '#8a5528',
    2.4,
    line('M-18-40V10M-9-50V10M0-50V10M9-50V10M18-40V10', '#4a2c22', 0.9),
  );
  const beam =
    rod('M-34-8L6-70', PALETTE.woodDark, 3) +
    cel('M3-68Q5-82 17-83Q10-77 10-66Z', PALETTE.bone, 1.2);
  const trophy =
    mirrored(cel('M4-32Q16-31 15-43Q11-36 4-37Z', PALETTE.bone, 1)) + at(0, -30, skull(), 0, 1.15);
  return {
    markup: contour(
      gable +
        pelt +
        mirrored(beam) +
        at(0, 10, inked(archway(8, 24), '#3d2320') + at(0, -1, blaze(), 0, 0.7)) +
        trophy +
        mirrored(at(22, 6, axe(), 14, 0.9)) +
        mirrored(at(17, 2, buckler(PALETTE.red), 0, 0.8)),
    ),
    muzzle: DOORSTEP,
  };
}

export const BARRACKS_TOWERS = {
  barracks_1: hut,
  barracks_2: guardhouse,
  barracks_3: fort,
  paladin_hall: paladinHall,
  berserker_lodge: berserkerLodge,
};
