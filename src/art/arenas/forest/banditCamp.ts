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
import { INK, PALETTE, shade } from '../../kit/palette';
import { blob, box, ellipse, star } from '../../kit/paths';
import { tent } from '../../props/buildings';
import { stake } from '../../props/masonry';
import { bush, tree, tuft } from '../../props/plants';
import { pebbles } from '../../props/stones';
import { barrel, treasureChest } from '../../props/trinkets';
import { campfire, coin, crate, goldHeap, grounded } from '../arenaProps';
import { WALL_FOOT, type ArenaScene, type Site } from '../arenaScene';
import { along, BOLD, footShadow, GLOOM, treetops } from '../backWalls';
import { earth, strewn, surround, weathered, wornWays } from '../floors';

const DIRT = '#b99a68';
const CANVAS = '#f3e2c0';
const PLUM = '#7d3590';
const TEAL = '#1f8f96';
const { gold: GOLD, red: RED, wood: WOOD, steel: STEEL } = PALETTE;

/** Her own likeness, which she has taken down from every town and put up here. */
const POSTER =
  inked('M-12-16H12V13L7 16H-12Z', PALETTE.paper) +
  flat(`${ellipse(0, -2, 5)}M-9-5L9-8L3-9Q0-15-4-8Z`, '#7a4a2a') +
  line('M-4-2h8', INK, 2) +
  line('M-7 8H7M-5 12H3', '#7a4a2a', 1.4);

function stockade(site: Site): string {
  const { scatter } = site;
  const logs = along(site, 12, (x) =>
    at(x, WALL_FOOT + 2, stake(34 + scatter() * 6, weathered('#96622f', scatter)), 0, 2.1),
  );
  const pennants = [RED, GOLD, TEAL, CANVAS];
  const swag =
    line('M0 0Q60 26 120 0') +
    repeat(6, (flag) =>
      at(
        flag * 18 + 15,
        13 - (flag - 2.5) ** 2 * 1.2,
        inked('M-6 0H6L0 13Z', pennants[flag % 4] ?? RED, 0.9),
      ),
    );
  return (
    footShadow(site) +
    treetops(site, '#2f7a3c') +
    logs +
    repeat(17, (span) => at(span * 120 - 480, 100, swag)) +
    [70, 388, 680, 880, 960].map((x) => at(x, 138, POSTER, scatter() * 20 - 10)).join('')
  );
}

function pavilion(): string {
  const stripes = (top: number, spread: number): string =>
    repeat(4, (stripe) => {
      const x = stripe * 48 - 84;
      return flat(`M${x * spread} ${top}h${24 * spread}L${x + 24} ${top + 62}h-24Z`, PLUM);
    });
  const valance = repeat(8, (scallop) =>
    inked(`M${scallop * 23 - 92}-58h23q0 13-11.5 13t-11.5-13Z`, scallop % 2 ? GOLD : RED, 1.2),
  );
  return (
    cel('M-82-58H82L90 6H-90Z', CANVAS, 4, stripes(-58, 0.92), BOLD) +
    inked('M-52 6Q-30-14-26-58H26Q30-14 52 6Z', GLOOM, 1.6) +
    fade(0.6, glow(0, -14, 34, 'gold', 24)) +
    cel('M-94-58Q-30-76 0-118Q30-76 94-58Z', CANVAS, 4, stripes(-118, 0.04), BOLD) +
    valance +
    inked(star(0, -120, 7, 4, 5), GOLD)
  );
}

function loot(): string {
  const sword = cel('M-2.5 0V-30L0-36L2.5-30V0Z', STEEL, 1) + rod('M-7-8H7', GOLD, 2);
  return contour(
    at(-40, -16, sword, -24) +
      at(10, -34, sword, 8) +
      at(44, -14, sword, 34) +
      goldHeap(80, 44) +
      at(-34, -6, treasureChest(), -8, 1.2) +
      at(40, -2, treasureChest(RED), 10),
  );
}

function rug(colour: string): string {
  return (
    flat(box(-54, -26, 108, 52, 3), colour) +
    line(box(-47, -20, 94, 40, 2), CANVAS, 2) +
    flat('M-30 0L0-14L30 0L0 14Z', GOLD) +
    mirrored(line('M56-22V24', CANVAS, 5, 'stroke-linecap="butt" stroke-dasharray="2 3"'))
  );
}

function fireplace(): string {
  const logs = rod('M-14 2L12-5M-12-5L14 2', PALETTE.woodDark, 4);
  const stones = repeat(5, (stone) =>
    cel(ellipse(stone * 9 - 18, 7 - (stone - 2) ** 2 * 1.4, 5.5, 4), PALETTE.stone, 1.4),
  );
  return (
    fade(0.45, glow(0, -4, 46, 'fire', 28)) + contour(logs + at(0, -2, campfire(0.9)) + stones)
  );
}

export const banditCamp: ArenaScene = {
  ground: (site) =>
    earth(site, '#a08458') +
    fade(0.8, strewn(site, 26, [flat(blob(0, 0, 46, 18, site.scatter, 14), '#8a944c')])) +
    strewn(site, 130, [tuft('#74803c'), tuft('#a9b060')]) +
    wornWays(site, DIRT, 0.8) +
    strewn(site, 22, [fade(0.6, pebbles(DIRT)), coin()]) +
    fade(0.75, at(250, 214, rug(PLUM), 0, 1.15) + at(820, 520, rug(TEAL), -6, 0.8)) +
    surround(site, '#456a3a') +
    stockade(site) +
    at(site.gateX, WALL_FOOT + 4, pavilion()) +
    at(528, 184, loot()),
  standing: () => ({
    pillar: [fireplace()],
    rock: [
      grounded(24, at(-10, 0, crate()) + at(13, 3, barrel(), 0, 1.5)),
      grounded(24, at(-11, 2, crate()) + at(12, 0, crate(WOOD)) + at(0, -21, crate(), 4, 0.85)),
    ],
    grave: [grounded(22, goldHeap(24, 12) + at(0, -14, treasureChest(shade(RED, 0.2))))],
    landmark: [
      at(0, 6, tent(TEAL), 0, 2.5),
      at(0, 6, tent('#c8553a'), 0, 2.5),
      at(0, 6, tent(CANVAS), 0, 2.5),
    ],
    edge: [
      grounded(
        24,
        repeat(4, (log) => at(log * 11 - 17, log % 2, stake(20 + (log % 3) * 3), log * 6 - 9, 1.4)),
      ),
      scaled(1.4, bush(3)),
    ],
    beyond: [
      scaled(1.5, tree(1)),
      scaled(1.3, tree(2, '#3a8a3c')),
      scaled(1.55, tree(3, '#2f7a3c')),
    ],
  }),
};
