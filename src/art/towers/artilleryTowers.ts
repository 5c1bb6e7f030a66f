import { at, cel, contour, flat, glow, inked, line, mirrored, rod, stamped } from '../kit/marks';
import { INK, light, PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { door, drum } from '../props/masonry';
import { barrel, flag, skull } from '../props/trinkets';
import { merlons, type TowerDesign } from './towerParts';

const GUNMETAL = '#4d5568';
const COPPER = '#d9803a';

/** A barrel that points up from its pivot, with its mouth 25 away. */
function mortar(metal: string, band: string): string {
  const detail =
    line('M-5-18L-6 3', light(metal, 0.5), 2) + inked('M-12-7Q0-3 12-7V-2.5Q0 1.5-12-2.5Z', band);
  return (
    cel('M-11 2L-9-23H9L11 2Q10 12 0 12T-11 2Z', metal, 2.6, detail, { slant: 1.5 }) +
    cel('M-12-25V-20Q0-14 12-20V-25Z', band, 1) +
    inked(ellipse(0, -25, 12, 5), light(band)) +
    flat(ellipse(0, -25, 8.5, 3.1), INK)
  );
}

function carriage(colour: string): string {
  return cel('M-11 12L-6-3Q0-8 6-3L11 13Z', colour, 1.5) + cel(ellipse(0, 0, 3.2), PALETTE.gold, 1);
}

function cannonballs(): string {
  return stamped(
    [
      [20, 9],
      [29, 7],
      [24.5, 2],
    ],
    cel(ellipse(0, 0, 4.6), '#434a5c', 1.5),
  );
}

function emplacement(radius: number, height: number, stone: string): string {
  return (
    drum(radius + 2, radius, 0, -height, stone) +
    inked(ellipse(0, -height, radius - 5, radius * 0.29), PALETTE.wood)
  );
}

function pit(): TowerDesign {
  const deck =
    cel('M-24-9V0A24 10 0 0 0 24 0V-9Z', PALETTE.woodDark, 2) +
    cel(
      ellipse(0, -9, 24, 10),
      PALETTE.wood,
      1.2,
      line('M-24-13H24M-24-8H24M-24-3H24', PALETTE.woodDark, 0.8),
    );
  const sandbags = stamped(
    [
      [-21, 2],
      [-11, 7],
      [1, 9],
      [-16, -1],
      [-5, 3],
    ],
    cel(box(-6.5, -4, 13, 8, 4), '#dcc08a', 1.4),
  );
  return {
    markup: contour(
      at(-18, -12, flag(PALETTE.red), 0, -1, 1.6) +
        deck +
        at(-1, -24, mortar('#6b7385', PALETTE.iron), 28, 0.9) +
        at(-2, -20, carriage(PALETTE.woodDark), 0, 0.9) +
        sandbags +
        cannonballs(),
    ),
    muzzle: [10, -44],
  };
}

function battery(): TowerDesign {
  return {
    markup: contour(
      emplacement(26, 17, '#9c9a98') +
        at(-2, -29, mortar(GUNMETAL, PALETTE.gold), 28, 1.05) +
        at(-3, -24, carriage(PALETTE.woodDark)) +
        merlons(26, -17, '#bdbbb5') +
        cannonballs() +
        at(-26, 10, barrel(), 0, 0.9),
    ),
    muzzle: [10, -52],
  };
}

function bastion(): TowerDesign {
  const stone = '#b9ad98';
  const guns =
    at(-10, -42, mortar(shade(COPPER, 0.15), PALETTE.gold), 18, 0.95, 1.15) +
    at(5, -37, mortar(COPPER, PALETTE.gold), 32, 0.95, 1.15);
  return {
    markup: contour(
      at(-25, -28, flag(PALETTE.red), 0, -0.9, 1.3) +
        emplacement(28, 26, stone) +
        guns +
        at(0, -32, carriage(PALETTE.iron)) +
        merlons(28, -26, light(stone)) +
        line('M-29-7Q0 13 29-7', PALETTE.iron, 3.4) +
        at(0, 11, door(5, 13)) +
        cannonballs(),
    ),
    muzzle: [20, -61],
  };
}

function bigCannon(): TowerDesign {
  const rivets = stamped(
    [
      [-24, -3],
      [-13, 2],
      [0, 4],
      [13, 2],
      [24, -3],
    ],
    inked(ellipse(0, 0, 1.4), PALETTE.gold, 0.6),
  );
  const gun = at(
    -6,
    -39,
    mortar('#39404f', PALETTE.red) + at(0, -11, skull(), 0, 0.75, 0.55),
    42,
    1.45,
    1.8,
  );
  const cog =
    cel(star(0, 0, 15, 11.5, 10), PALETTE.gold, 1.6) +
    cel(ellipse(0, 0, 7.5), PALETTE.iron, -1.4) +
    inked(ellipse(0, 0, 2.6), PALETTE.steel);
  return {
    markup: contour(
      emplacement(30, 16, '#6f7685') +
        line('M-30-6Q0 14 30-6', '#39404f', 6) +
        rivets +
        gun +
        at(-6, -24, carriage('#8f2a2a'), 0, 1.4, 1.1) +
        at(-6, -27, cog) +
        at(3, 1, cannonballs(), 0, 1.1),
    ),
    muzzle: [25, -73],
  };
}

function stormCoil(): TowerDesign {
  const winding = (y: number, radius: number): string =>
    cel(box(-radius, y - 3.5, radius * 2, 7, 3.5), COPPER, 1.6);
  const pylon =
    rod('M22-14Q29-24 26-38', PALETTE.iron, 2.6) + cel(ellipse(26, -41, 4.6), PALETTE.magic, 1.4);
  const arcs = 'M-26-46l3-9-5-2 15-10M26-46l-4-7 6-4-15-9M7-81l4-5 3 3 4-4';
  const gauge = cel(ellipse(0, 1, 6), PALETTE.gold, 1) + flat('M1.5-4L-3 2H0L-1.5 6L3 0H0Z', INK);
  return {
    markup:
      glow(0, -67, 27, 'magic') +
      contour(
        drum(27, 24, 0, -14, '#6f7b92') +
          mirrored(pylon) +
          cel('M-11-12L-4-58H4L11-12Q0-7-11-12Z', GUNMETAL, 2) +
          winding(-23, 17) +
          winding(-34, 14) +
          winding(-45, 11) +
          cel(ellipse(0, -66, 12), '#b4f0ff', 3, flat(ellipse(-4, -70, 3.4), '#fff')) +
          gauge,
      ) +
      line(arcs, PALETTE.blue, 3.4) +
      line(arcs, '#fff', 1.4),
    muzzle: [0, -66],
  };
}

export const ARTILLERY_TOWERS = {
  artillery_1: pit,
  artillery_2: battery,
  artillery_3: bastion,
  big_cannon: bigCannon,
  storm_coil: stormCoil,
};
