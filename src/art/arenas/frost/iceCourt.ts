import { shard } from '../../enemies/parts';
import {
  at,
  cel,
  contour,
  fade,
  flat,
  glow,
  inked,
  line,
  mirrored,
  repeat,
  rod,
  scaled,
} from '../../kit/marks';
import { light, mix, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { crystals } from '../../props/stones';
import { pennant, skull, twinkle } from '../../props/trinkets';
import { fill } from '../../terrain/ground';
import { dais, greatBrazier, grounded } from '../arenaProps';
import { FLOOR, type ArenaScene, type Site } from '../arenaScene';
import { brickWall, darkAbove, gateway, pier } from '../backWalls';
import { aisles, crack, slab, strewn } from '../floors';

const TILE = '#9db9dc';
const WALL = '#44508f';
const ICE = '#a9e2f7';
const VELVET = '#62309e';

function snowflake(colour: string, width: number): string {
  const arm = line('M0 0V-100M-20-84L0-64L20-84M-26-58L0-36L26-58', colour, width);
  return repeat(6, (turn) => at(0, 0, arm, turn * 60));
}

function chequers(site: Site): string {
  const lozenges = repeat(20 * 13, (index) => {
    const row = Math.floor(index / 13);
    const x = (index % 13) * 96 + (row % 2) * 48 - 48;
    const colour = mix(row % 2 ? TILE : '#8aa6d0', '#c9e6f7', site.scatter() * 0.16);
    return slab(`M${x} ${FLOOR.y + row * 26 - 26}l48 26l-48 26l-48-26Z`, colour);
  });
  const medallion =
    flat(ellipse(0, 0, 128), '#b3cfe9') +
    line(ellipse(0, 0, 128) + ellipse(0, 0, 116), '#7f97c8', 2.4) +
    snowflake('#dff1fc', 5);
  return fill(site.bounds, TILE) + lozenges + at(528, 372, medallion, 0, 1.75, 0.95);
}

function lancet(): string {
  const pane = 'M-20 0V-52Q-20-74 0-88Q20-74 20-52V0Z';
  const lights =
    flat('M-20-20L0-40L20-20L0 0Z', '#b58cf0') +
    flat(star(0, -58, 13, 6, 6), '#fff') +
    line('M0 0V-44M-20-40L20 0M20-40L-20 0M-20-42H20', WALL, 1.6);
  return (
    fade(0.4, glow(0, -40, 46, 'magic', 60)) +
    rod(pane, light(WALL, 0.3), 6) +
    cel(pane, '#6fd8f5', 2, lights)
  );
}

function throne(): string {
  const fan =
    mirrored(shard(24, -14, 48, 3.6) + shard(18, -22, 28, 4.6) + shard(9, -26, 13, 5.2)) +
    shard(0, -26, 0, 6);
  const seat =
    cel('M-17-14L-18-40L0-52L18-40L17-14Z', VELVET, 3) +
    cel(box(-24, -18, 48, 22, 3), ICE, 3, inked(box(-19, -20, 38, 9, 3), light(VELVET, 0.15))) +
    mirrored(cel(box(-34, -22, 12, 27, 3), ICE, 2) + at(-28, -25, skull(), 0, 1.1));
  return dais('#bcd6ee', VELVET, ICE) + contour(fan + seat);
}

/** A challenger of an earlier day, kept as he stood. */
function frozenKnight(): string {
  const knight =
    rod('M-4-4V-14M4-4V-14', PALETTE.iron, 4) +
    rod('M12-24V-50', PALETTE.steel, 2) +
    cel(box(-8, -30, 16, 18, 4), PALETTE.red, 1.5) +
    cel(ellipse(0, -38, 9), PALETTE.steel, 1.5, line('M-5-38H7', '#223', 2.4)) +
    cel('M-16-28h12v9q-6 8-12 0Z', PALETTE.blue, 1);
  const block = 'M-22 2L-24-42L-10-62L14-58L24-38L21 3L0 7Z';
  return grounded(
    25,
    flat(block, '#8fd0f0') +
      knight +
      flat(block, ICE, 0.5) +
      flat('M-24-42L-10-62L-6-54L-17-38L-18-10Z', '#fff', 0.75),
  );
}

function icePillar(): string {
  const shaft = cel('M-11-6L-9-58H9L11-6Z', ICE, 3, line('M-4-10V-54', '#fff', 2), {
    slant: 2,
    dark: '#6fb0e0',
  });
  return grounded(
    19,
    cel(box(-16, -9, 32, 13, 2), '#bcd6ee', 2) +
      shaft +
      mirrored(shard(7, -60, 32, 1.3)) +
      shard(0, -60, 0, 2.2) +
      cel(box(-14, -63, 28, 8, 2), '#bcd6ee', 1.6),
  );
}

export const iceCourt: ArenaScene = {
  ground: (site) =>
    chequers(site) +
    fade(
      0.5,
      strewn(site, 44, [crack(TILE), twinkle(0, 0, 5), line('M-10 5L4-5M-2 6L10-3', '#fff', 1.6)]),
    ) +
    aisles(site, '#333b74', '#bcd6ee') +
    brickWall(site, WALL) +
    [-300, -140, 80, 368, 688, 976, 1200, 1360].map((x) => at(x, 138, lancet())).join('') +
    [-380, -220, -60, 20, 150, 320, 416, 640, 728, 916, 1036, 1120, 1280, 1440]
      .map((x) => pier(site, x, '#7f9fd4'))
      .join('') +
    darkAbove(site) +
    gateway(240, 52, '#9db9dc', fade(0.6, glow(0, 0, 50, 'magic'))) +
    at(240, 40, pennant(VELVET, at(0, 11, snowflake(ICE, 16), 0, 0.045)), 0, 1.9) +
    gateway(
      site.gateX,
      76,
      '#bcd6ee',
      glow(0, 0, 76, 'magic', 70) +
        repeat(7, (tooth) => shard(tooth * 16 - 48, -98, 180, 2.2 + (tooth % 2))),
    ) +
    at(528, 166, throne(), 0, 0.8) +
    at(528, 0, mirrored(at(92, 190, greatBrazier('#bcd6ee', true)))),
  standing: () => ({
    pillar: [icePillar()],
    grave: [frozenKnight(), at(0, 0, frozenKnight(), 0, -1)],
    beyond: ['', '', '', scaled(1.2, crystals(shade(ICE, 0.4))), crystals(shade(ICE, 0.55))],
  }),
};
