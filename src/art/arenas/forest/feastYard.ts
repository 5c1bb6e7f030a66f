import { solid, taper } from '../../enemies/bosses/bossParts';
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
import { PALETTE, shade } from '../../kit/palette';
import { blob, box, ellipse } from '../../kit/paths';
import { stake } from '../../props/masonry';
import { bush, pine, tuft } from '../../props/plants';
import { bones, rock } from '../../props/stones';
import { barrel, pennant, skull } from '../../props/trinkets';
import { campfire, grounded } from '../arenaProps';
import { WALL_FOOT, type ArenaScene, type Site } from '../arenaScene';
import { along, BOLD, footShadow, gateway, treetops } from '../backWalls';
import { earth, slab, strewn, surround, weathered, wornWays } from '../floors';

const YARD = '#8c8a66';
const STONE = '#9a958c';
const ROAST = '#b8562c';
const ROYAL = '#6a2f96';
const { bone: BONE, gold: GOLD, iron: IRON, wood: WOOD, woodDark: DARK_WOOD } = PALETTE;

const HAM =
  rod('M6-8L20-14', BONE, 3) +
  inked(ellipse(21, -17, 2.6) + ellipse(23, -12, 2.6), BONE, 0.8) +
  cel(
    'M10-10Q0-22-11-17Q-19-8-11 0Q2 2 10-10Z',
    ROAST,
    2,
    line('M-9-13l4 8M-4-15l4 8', '#f0a468', 1.2),
  );
const TANKARD =
  rod('M6-13q8 0 0 9', IRON, 1.6) +
  cel(box(-6, -16, 12, 16), WOOD, 1.4) +
  inked('M-7-15q-1-6 4-5q3-4 6 0q5-1 4 5Z', '#fff');
const CHEESE = cel(
  'M-12 0V-9L8-16L13-9V0Z',
  GOLD,
  1.4,
  flat(ellipse(-4, -4, 2) + ellipse(6, -6, 2.6), '#d48a22'),
);
const PIE =
  cel('M-14-6H14L11 0H-11Z', IRON, 1) +
  cel('M-15-6Q0-20 15-6Z', '#e0a45a', 1.6, line('M-5-12l-1 3M0-13v3M5-12l1 3'));

/** Ogres pile boulders, and call it a wall. */
function boulderWall(site: Site): string {
  const { scatter } = site;
  const stakes = along(site, 26, (x) => at(x, 92, stake(24), scatter() * 24 - 12, 1.7));
  const courses = repeat(3, (course) =>
    along(site, 42, (x) =>
      cel(
        blob(x + course * 19, 92 + course * 27, 31, 19, scatter, 7, 0.25),
        weathered(shade(STONE, 0.16 - course * 0.06), scatter),
        4,
        '',
        BOLD,
      ),
    ),
  );
  const banner = pennant(ROYAL, flat('M-4 13L-4.5 6L-2 9L0 5L2 9L4.5 6L4 13Z', GOLD));
  return (
    footShadow(site) +
    treetops(site, '#2a6a48') +
    stakes +
    courses +
    [90, 230, 660, 970].map((x) => at(x, 88, banner, 0, 2.3)).join('')
  );
}

function tuskGate(x: number): string {
  const tusk =
    solid(taper([74, 4, 26], [112, -74, 22], [34, -118, 1]), BONE, 4) +
    rod('M68-14L92-8M74-28L96-24', DARK_WOOD, 4);
  return (
    gateway(x, 72, STONE, fade(0.7, glow(0, 0, 64, 'fire', 50))) +
    at(x, WALL_FOOT, mirrored(tusk) + at(0, -92, contour(skull()), 0, 2.4))
  );
}

function table(): string {
  const dishes = [HAM, TANKARD, PIE, CHEESE, HAM, TANKARD, HAM, PIE];
  const chair = cel(
    'M-30-30V-78L-18-68L-10-88L0-72L10-88L18-68L30-78V-30Z',
    DARK_WOOD,
    3,
    inked(box(-19, -62, 38, 34, 6), ROYAL),
  );
  return contour(
    chair +
      mirrored(cel(box(118, -14, 20, 20, 2), DARK_WOOD, 2)) +
      cel(box(-158, -18, 316, 12, 3), shade(WOOD, 0.2), 2) +
      cel('M-150-42H150L158-16H-158Z', WOOD, 2, line('M-154-33H154M-156-25H156', DARK_WOOD, 1)) +
      cel('M-34-42H34L38-16V0L26-5L13 2L0-5L-13 2L-26-5L-38 0V-16Z', ROYAL, 2) +
      dishes
        .map((dish, index) => at(index * 37 - 130, -23 - (index % 2) * 5, dish, 0, 1.15))
        .join(''),
  );
}

function spitRoast(): string {
  const hog =
    rod('M-16-34l-4 12M14-34l4 12', ROAST, 5) +
    cel(
      'M-30-46Q-26-64 0-63Q22-63 28-54L40-49V-40L26-36Q0-26-24-34Z',
      ROAST,
      3,
      line('M-14-58l4 14M-4-59l4 14M6-58l4 13', '#f0a468', 1.6),
    ) +
    inked('M20-58L22-68L28-55Z', ROAST) +
    line('M26-50l5 1') +
    inked(ellipse(40, -38, 4.5), PALETTE.red);
  const frame =
    mirrored(rod('M48 4V-44l-6-10M48-44l6-10', DARK_WOOD, 4)) + rod('M-58-46H58v10h8', IRON, 2.6);
  const fire =
    rod('M-26 3L22-4M-22-4L26 3', DARK_WOOD, 6) +
    at(-12, -2, campfire(0.7)) +
    at(12, -2, campfire(0.8));
  return fade(0.5, glow(0, -6, 70, 'fire', 36)) + contour(frame + fire + hog);
}

function cauldron(): string {
  const stew =
    inked(ellipse(0, -30, 19, 6), '#9bc944') +
    rod('M6-31L16-48', BONE, 3) +
    inked(ellipse(-7, -33, 3.4), '#c8ea7a', 0.7);
  return grounded(
    24,
    cel('M-21-30Q-32 0 0 1Q32 0 21-30Z', '#4a4f60', 3) +
      inked(ellipse(0, -30, 23, 8), IRON) +
      stew +
      at(0, 5, campfire(0.45)),
  );
}

export const feastYard: ArenaScene = {
  ground: (site) =>
    earth(site, YARD) +
    wornWays(site, '#aaa07c', 0.6) +
    repeat(46, (stone) => {
      const [angle, reach] = [stone * 2.4, Math.sqrt(stone / 46)];
      const outline = blob(
        528 + Math.cos(angle) * reach * 250,
        372 + Math.sin(angle) * reach * 130,
        25,
        14,
        site.scatter,
        6,
        0.3,
      );
      return fade(0.6, slab(outline, weathered('#a59f88', site.scatter)));
    }) +
    strewn(site, 120, [line('M-8 0l14-3M-4 3l12 1M-6-4l7 6', '#c4b56a', 1.1), tuft('#6f7f48')]) +
    fade(
      0.6,
      strewn(site, 16, [
        rod('M-6 0H6', BONE, 2) + inked(ellipse(-7, 0, 2.2) + ellipse(7, 0, 2.2), BONE, 0.6),
      ]),
    ) +
    surround(site, '#3c5238') +
    boulderWall(site) +
    tuskGate(site.gateX) +
    at(448, 188, table()),
  standing: () => ({
    pillar: [
      grounded(
        12,
        rod('M0 0V-52', DARK_WOOD, 5) +
          at(0, -52, pennant(ROYAL), 0, 1.5) +
          at(0, -58, skull(), 0, 1.6),
      ),
    ],
    rock: [
      grounded(
        24,
        at(-11, 0, barrel(), 0, 1.7) + at(11, 3, barrel(), 0, 1.7) + at(0, -20, barrel(), 0, 1.6),
      ),
    ],
    grave: [cauldron()],
    landmark: [spitRoast()],
    edge: [
      scaled(1.3, rock(STONE)),
      at(0, 0, rock(STONE), 0, -1),
      scaled(1.4, bones()),
      scaled(1.3, bush(4, '#5f8f3a')),
    ],
    beyond: [
      scaled(1.5, pine()),
      scaled(1.25, pine('#2f7a50')),
      scaled(1.6, rock(shade(STONE, 0.15))),
    ],
  }),
};
