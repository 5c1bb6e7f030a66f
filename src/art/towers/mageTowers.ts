import { at, cel, contour, flat, glow, inked, line, mirrored, repeat, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { drum, turret } from '../props/masonry';
import { SNOW } from '../props/plants';
import { gem, shard, twinkle } from '../props/trinkets';
import type { TowerDesign } from './towerParts';

const PLINTH = '#9591b5';
const PALE = '#d9d2ee';
const NIGHT = '#3b2a78';

function litDoor(colour: string): string {
  return inked('M-5 0V-11Q0-20 5-11V0Z', NIGHT) + flat('M-2.8-1V-10Q0-15.5 2.8-10V-1Z', colour);
}

/** The bowl that a focus floats over; its rim is at `y`. */
function bowl(radius: number, y: number, colour: string): string {
  return at(
    0,
    y,
    cel('M-19 0Q-18 12 0 13T19 0Z', colour, 2.2) +
      inked(ellipse(0, 0, 19, 6), PALETTE.gold) +
      inked(ellipse(0, 0, 14, 3.8), NIGHT),
    0,
    radius / 19,
  );
}

function horns(y: number, size: number, colour: string = PALETTE.gold): string {
  return at(0, y, mirrored(cel('M-19 2Q-26-9-17-20Q-18-9-12-1Z', colour, 1.4)), 0, size);
}

function focus(y: number, size: number, colour: string = PALETTE.magic): string {
  return at(0, y, contour(gem(colour)) + twinkle(15, -11, 4) + twinkle(-13, -9, 3), 0, size);
}

function shrine(): TowerDesign {
  const runeStone =
    cel('M17 5L18-11L23-14L27-9L27 3Z', PLINTH, 1.6) + line('M21-7l3 3-3 3', PALETTE.magic, 1.2);
  return {
    markup:
      glow(0, -47, 20, 'magic') +
      contour(
        drum(18, 12, 1, -26, '#b9b3d4') +
          at(0, 8, litDoor(PALETTE.magic)) +
          bowl(15, -32, PALETTE.wood) +
          mirrored(runeStone),
      ) +
      focus(-47, 0.75),
    muzzle: [0, -47],
  };
}

function tower(): TowerDesign {
  return {
    markup:
      glow(0, -61, 25, 'magic') +
      contour(
        drum(24, 22, 1, -6, PLINTH) +
          drum(17, 12, -6, -40, PALE) +
          at(0, 0.5, litDoor(PALETTE.magic)) +
          inked(star(0, -23, 5, 2, 4), PALETTE.gold, 0.8) +
          bowl(19, -44, PALETTE.violet) +
          horns(-44, 1),
      ) +
      focus(-61, 0.95),
    muzzle: [0, -61],
  };
}

function college(): TowerDesign {
  const sash =
    line('M-15-25Q0-18 15-25', PALETTE.gold, 2.6) + inked(ellipse(0, -29, 4), PALETTE.magic);
  return {
    markup:
      glow(0, -71, 27, 'magic') +
      contour(
        drum(28, 26, 1, -7, PLINTH) +
          mirrored(at(20, -6, turret(22, 5.5, PALE, PALETTE.violet, PALETTE.magic))) +
          drum(17, 13, -6, -48, PALE) +
          at(0, 0.5, litDoor(PALETTE.magic)) +
          sash +
          bowl(21, -52, PALETTE.violet) +
          horns(-52, 1.15),
      ) +
      focus(-71, 1.1) +
      mirrored(at(29, -60, gem(PALETTE.magic), 14, 0.36)),
    muzzle: [0, -71],
  };
}

function arcanist(): TowerDesign {
  const stone = '#574a7c';
  const ray = '#ff6af0';
  const eye =
    cel(ellipse(0, -69, 13), '#c04df0', 2.6) +
    inked('M-10-69Q0-79 10-69Q0-59-10-69Z', '#fff') +
    inked(ellipse(1, -69, 4.4), ray, 0.7) +
    flat(ellipse(1, -69, 1.3, 3.6), INK);
  const orbit = rod('M-21-68Q-30-56 0-58T21-76', PALETTE.gold, 1.4);
  const buttress = cel('M13-28Q18-10 29-16Q27-2 29 4L16 7Z', '#3d3260', 2);
  return {
    markup:
      glow(0, -68, 28, 'portal') +
      contour(
        mirrored(buttress) +
          drum(20, 11, 1, -44, stone) +
          at(0, 9, litDoor(ray)) +
          line('M-3-30l6 4-6 4 6 4M-11-12v-7l3 3M11-12v-7l-3 3', ray, 1.4) +
          bowl(18, -47, '#8f1750') +
          horns(-48, 1.3, '#3d3260'),
      ) +
      contour(eye + orbit),
    muzzle: [1, -69],
  };
}

function frostSpire(): TowerDesign {
  const arm = rod('M0 0V-13M-4-11L0-7L4-11', '#fff', 1.6);
  const snowflake =
    repeat(6, (index) => at(0, 0, arm, index * 60)) +
    inked(star(0, 0, 5, 3.6, 6), PALETTE.magic, 0.8);
  const icicles = inked(
    'M-25-9Q0 3 25-9L24-2L21-5L18 5L14-2L9 3L5-1L0 7L-4-1L-10 4L-14-2L-19 4L-21-5L-24-1Z',
    SNOW,
    0.8,
  );
  return {
    markup:
      glow(0, -72, 24, 'magic') +
      contour(
        drum(26, 24, 1, -9, '#8fa9d6') +
          mirrored(at(13, -9, shard(30, '#5cb8e6'), 26) + at(7, -8, shard(46, '#74d0f2'), 13)) +
          at(0, -6, shard(54, '#b4f0ff')) +
          at(0, -5, litDoor('#fff'), 0, 0.9) +
          icicles,
      ) +
      at(0, -73, snowflake) +
      twinkle(23, -64, 4) +
      twinkle(-22, -74, 3),
    muzzle: [0, -73],
  };
}

export const MAGE_TOWERS = {
  mage_1: shrine,
  mage_2: tower,
  mage_3: college,
  arcanist,
  frost_spire: frostSpire,
};
