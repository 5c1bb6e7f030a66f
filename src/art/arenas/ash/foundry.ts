import {
  at,
  cel,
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
import { INK, light, PALETTE, shade } from '../../kit/palette';
import { box, ellipse, polyline, type Point } from '../../kit/paths';
import { rock } from '../../props/stones';
import { fill } from '../../terrain/ground';
import { campfire, grounded } from '../arenaProps';
import { FLOOR, WALL_FOOT, type ArenaScene, type Site } from '../arenaScene';
import { along, band, BOLD, brickWall, darkAbove, gateway } from '../backWalls';
import { aisles, pools, slab, strewn, weathered } from '../floors';
import { LAVA, LAVA_POOL } from './lava';

const PLATE = '#6b625f';
const BRICK = '#6e3a36';
const IRON = '#4f566e';
const BRASS = '#c8923a';
const COPPER = '#b8623c';

/** Path data for a toothed wheel about the origin. */
function cogOutline(radius: number, teeth: number): string {
  const corners = Array.from({ length: teeth * 4 }, (_, corner): Point => {
    const angle = (corner / (teeth * 4)) * Math.PI * 2;
    const reach = corner % 4 < 2 ? radius : radius * 0.84;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
  return `${polyline(corners)}Z`;
}

function cog(radius: number, colour: string): string {
  const holes = repeat(5, (hole) =>
    at(0, 0, inked(ellipse(0, -radius * 0.5, radius * 0.15), shade(colour, 0.75)), hole * 72),
  );
  return (
    cel(cogOutline(radius, Math.round(radius / 5) + 4), colour, 3, holes, BOLD) +
    cel(ellipse(0, 0, radius * 0.18), PALETTE.steel, 1.4)
  );
}

function ironFloor({ bounds, scatter }: Site): string {
  const plates = repeat(12 * 10, (index) => {
    const row = Math.floor(index / 12);
    const colour = weathered(PLATE, scatter);
    const rivets = flat(
      ellipse(7, 7, 1.6) + ellipse(89, 7, 1.6) + ellipse(7, 42, 1.6) + ellipse(89, 42, 1.6),
      light(colour, 0.22),
    );
    const grating =
      scatter() < 0.07
        ? line(
            repeat(8, (slot) => `M${slot * 9 + 17} 13v22`),
            shade(colour, 0.4),
            3.4,
          )
        : '';
    return at(
      (index % 12) * 96 - (row % 2) * 48,
      FLOOR.y + row * 48,
      slab(box(0, 0, 96, 48, 2), colour) + rivets + grating,
    );
  });
  const turntable =
    slab(cogOutline(130, 18), '#857868') +
    line(ellipse(0, 0, 96) + ellipse(0, 0, 40), '#665a54', 2) +
    repeat(6, (spoke) => at(0, 0, line('M0-40V-96', '#665a54', 2), spoke * 60));
  return fill(bounds, PLATE) + plates + at(528, 372, turntable, 0, 1.7, 0.95);
}

function pipes(site: Site): string {
  const main =
    cel(band(site, 92, 14), COPPER, 3, '', BOLD) +
    along(site, 110, (x) => cel(box(x, 89, 9, 20, 2), BRASS, 1.5));
  const gauge =
    cel(ellipse(0, 0, 11), BRASS, 1.5) +
    inked(ellipse(0, 0, 7.5), '#fff') +
    line('M0 0l4-5', PALETTE.red, 1.6);
  const drop = cel(box(-6, 0, 12, 56), COPPER, 2, '', { slant: 2, ...BOLD }) + at(0, 26, gauge);
  return main + [-200, 50, 350, 700, 1010, 1260].map((x) => at(x, 104, drop)).join('');
}

/** A ladle on chains, pouring into the trough at the foot of the wall. */
function ladle(): string {
  const chains = mirrored(
    line('M30-80V-400', INK, 6) + line('M30-80V-400', '#9aa6bd', 3.4, 'stroke-dasharray="7 5"'),
  );
  const pot =
    cel('M-36-96H36Q38-48 0-46Q-38-48-36-96Z', IRON, 4, rod('M-40-78H40', BRASS, 4), BOLD) +
    inked(ellipse(0, -95, 36, 9), LAVA.core, 1.6) +
    flat(ellipse(0, -94, 24, 5), LAVA.spark);
  const stream =
    inked('M-9-90H9Q5-40 9 22H-9Q-5-40-9-90Z', LAVA.core, 1.2) + line('M0-88V20', LAVA.spark, 4);
  return (
    fade(0.55, glow(0, -20, 60, 'fire', 70)) +
    chains +
    pot +
    stream +
    flat(ellipse(0, 22, 18, 5), LAVA.spark)
  );
}

function furnace(x: number): string {
  const fire =
    flat(box(-80, -110, 160, 110), LAVA.crust) +
    glow(0, 0, 90, 'fire', 100) +
    repeat(5, (tongue) => at(tongue * 26 - 52, 2, campfire(1.3 + (tongue % 2) * 0.6)));
  const hood = cel(
    'M-96 0V-84L-50-128V-400H50V-128L96-84V0Z',
    IRON,
    6,
    line('M-96-84H96M-50-128H50', BRASS, 5),
    BOLD,
  );
  return (
    fade(0.4, glow(x, 190, 130, 'fire', 60)) +
    at(x, WALL_FOOT + 2, hood) +
    gateway(x, 76, BRASS, fire)
  );
}

const ANVIL =
  cel(box(-15, -12, 30, 14, 3), PALETTE.woodDark, 2) +
  cel('M-28-34H20V-26Q8-24 8-18L14-11H-14L-8-18Q-8-24-14-25Q-24-27-28-34Z', '#7f8ea6', 2.4) +
  inked(box(-8, -39, 22, 5, 2), LAVA.core);

function ingots(colour: string): string {
  const ingot = cel('M-11 0L-8-9H8L11 0Z', colour, 1.6);
  const stack: Point[] = [
    [-12, 2],
    [11, 2],
    [-1, -7],
    [0, -16],
  ];
  return grounded(25, stack.map(([x, y]) => at(x, y, ingot)).join(''));
}

function boiler(): string {
  const tank = cel(
    'M-18 0V-44Q0-64 18-44V0Q0 6-18 0Z',
    COPPER,
    3,
    rod('M-20-40q20 6 40 0M-20-8q20 6 40 0', BRASS, 2.4),
    { slant: 2 },
  );
  return grounded(
    22,
    rod('M0-52V-70h12', IRON, 6) +
      tank +
      inked(box(-8, -28, 16, 12, 3), LAVA.core) +
      line('M-3-28v12M3-28v12'),
  );
}

export const foundry: ArenaScene = {
  ground: (site) =>
    ironFloor(site) +
    strewn(site, 34, [
      flat(ellipse(0, 0, 20, 8) + ellipse(18, 6, 8, 4), INK, 0.12),
      fade(0.5, at(0, 0, cog(7, BRASS), 0, 1, 0.6)),
    ]) +
    aisles(site, '#342a32', IRON) +
    pools(site, { ...LAVA_POOL, shore: IRON }) +
    brickWall(site, BRICK) +
    [-330, -80, 120, 960, 1160, 1400]
      .map((x) => at(x, 70, cog(52, shade(BRASS, 0.2)) + at(62, 46, cog(30, IRON))))
      .join('') +
    pipes(site) +
    darkAbove(site) +
    gateway(240, 52, IRON, fade(0.5, glow(0, 0, 50, 'fire'))) +
    at(450, WALL_FOOT, ladle()) +
    at(606, WALL_FOOT, ladle()) +
    furnace(site.gateX),
  standing: () => ({
    pillar: [boiler()],
    rock: [ingots(BRASS), ingots(PALETTE.steel)],
    grave: [grounded(22, ANVIL)],
    beyond: [
      '',
      '',
      '',
      scaled(1.4, rock('#3f3644')),
      grounded(20, at(0, -18, cog(22, shade(IRON, 0.3)))),
    ],
  }),
};
