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
import { blob, ellipse } from '../../kit/paths';
import { bones, rock, spire } from '../../props/stones';
import { gem, treasureChest, twinkle } from '../../props/trinkets';
import { brokenColumn, coin, goldHeap, grounded } from '../arenaProps';
import type { ArenaScene, Site } from '../arenaScene';
import { along, caveMouth, cavernWall } from '../backWalls';
import { crack, earth, pools, slab, strewn, surround, weathered } from '../floors';
import { LAVA_POOL } from './lava';

const GROUND = '#66606f';
const ROCK = '#5c4558';
const MARBLE = '#c4b6b0';
const { gold: GOLD, red: RED, steel: STEEL, blue: BLUE } = PALETTE;

const CROWN = cel(
  'M-10 0L-12-13L-5-7L0-16L5-7L12-13L10 0Z',
  '#ffe27a',
  1.2,
  inked(ellipse(0, -4, 2), RED, 0.6),
);
const GOBLET = cel('M-7-20H7Q7-10 2-9V-3L6 0H-6L-2-3V-9Q-7-10-7-20Z', STEEL, 1.2);
const SWORD = cel('M-3 0V-26H3V0Z', STEEL, 1) + rod('M-8-27H8M0-28v-8', RED, 2.4);
const SHIELD = cel(
  'M-10-22H10V-9Q8-1 0 2Q-8-1-10-9Z',
  BLUE,
  1.6,
  line('M0-22V2M-10-13H10', '#fff', 2.4),
);
const PRIZES = [
  CROWN,
  scaled(0.55, gem(RED)),
  GOBLET,
  SWORD,
  scaled(0.5, gem('#3fe0b0')),
  SHIELD,
  scaled(0.6, gem('#b58cf0')),
];

/** A heap with things that were dearer than gold stuck in it. */
function richHeap(half: number, height: number): string {
  const prizes = repeat(Math.round(half / 13), (index) => {
    const across = ((index * 0.618 + half * 0.07) % 1) * 1.4 - 0.7;
    const up = (1 - Math.abs(across) * 1.2) * height * (0.25 + ((index * 0.37) % 0.6));
    return at(across * half, -up, PRIZES[(index + half) % PRIZES.length] ?? '', across * 40);
  });
  return goldHeap(half, height) + prizes + twinkle(-half * 0.2, -height * 0.8, 6);
}

function hoard(site: Site): string {
  const { scatter, gateX } = site;
  const dunes = along(site, 110, (x) =>
    Math.abs(x - gateX) < 130
      ? ''
      : at(x, 162, richHeap(Math.round(70 + scatter() * 20), 40 + scatter() * 24)),
  );
  const bed =
    fade(0.45, glow(0, -40, 220, 'gold', 100)) +
    richHeap(150, 112) +
    at(0, 6, mirrored(at(92, 0, goldHeap(56, 30)))) +
    at(-72, -22, treasureChest(RED), -12, 1.5) +
    at(66, -12, treasureChest(), 9, 1.4);
  return dunes + at(528, 182, bed);
}

/** What is left of the vault's own floor. */
function oldPaving({ scatter }: Site): string {
  return repeat(15 * 9, (index) => {
    const [across, down] = [(index % 15) - 7, Math.floor(index / 15) - 4];
    if (Math.hypot(across / 7.5, down / 4.6) + scatter() * 0.5 > 1.1) return '';
    const x = 504 + across * 50 + (down % 2) * 25;
    return slab(`M${x} ${360 + down * 32}h48v30h-48Z`, weathered('#7d7684', scatter));
  });
}

export const drakeHoard: ArenaScene = {
  ground: (site) =>
    earth(site, GROUND) +
    oldPaving(site) +
    repeat(7, () =>
      flat(
        blob(140 + site.scatter() * 780, 220 + site.scatter() * 320, 44, 20, site.scatter, 14, 0.9),
        '#2a1c30',
        0.14,
      ),
    ) +
    strewn(site, 44, [
      crack(GROUND),
      line('M-10-6l14 14M-3-8l14 14M4-10l13 13', shade(GROUND, 0.3), 1.6),
    ]) +
    fade(0.6, strewn(site, 60, [coin(), coin() + at(6, 3, coin())])) +
    along(site, 5, (x) => at(x, 164 + site.scatter() ** 3 * 60, coin())) +
    fade(0.35, glow(832, 500, 150, 'fire', 84)) +
    pools(site, LAVA_POOL) +
    surround(site, '#2e2034') +
    cavernWall(site, ROCK) +
    caveMouth(site.gateX, '#75566a', glow(0, 0, 80, 'fire', 76)) +
    caveMouth(816, ROCK, '') +
    hoard(site),
  standing: () => ({
    pillar: [brokenColumn(MARBLE, 62), brokenColumn(MARBLE, 40)],
    rock: [scaled(1.6, bones()) + at(10, -4, contour(SHIELD), 18)],
    grave: [
      grounded(26, goldHeap(28, 14) + at(0, -16, treasureChest(shade(BLUE, 0.2), GOLD), 0, 1.15)),
    ],
    landmark: [grounded(54, at(0, 6, richHeap(58, 58)))],
    edge: [
      rock(ROCK),
      contour(richHeap(34, 22)),
      contour(goldHeap(26, 16)),
      at(0, 0, rock(ROCK), 0, -1.3),
    ],
    beyond: [
      scaled(1.4, spire(ROCK)),
      scaled(1.1, spire(shade(ROCK, 0.2))),
      scaled(1.7, rock(shade(ROCK, 0.3))),
      contour(richHeap(46, 34)),
    ],
  }),
};
