import { at, cel, fade, flat, glow, inked, line, repeat, scaled } from '../../kit/marks';
import { light, shade } from '../../kit/palette';
import { ellipse, type Point } from '../../kit/paths';
import { bones, crystals, pebbles, rock } from '../../props/stones';
import { skull } from '../../props/trinkets';
import { grounded } from '../arenaProps';
import type { ArenaScene } from '../arenaScene';
import { caveMouth, cavernWall, watchingEyes } from '../backWalls';
import { crack, earth, strewn, surround } from '../floors';

const GROUND = '#5f7590';
const ROCK = '#55628a';
const SILK = '#eef2ff';

/** Path data for an orb web about the origin. */
function web(rx: number, ry: number, spokes: number, turns: number): string {
  const point = (spoke: number, reach: number): string => {
    const angle = ((spoke + Math.sin(spoke * 7) * 0.14) / spokes) * Math.PI * 2;
    return `${(Math.cos(angle) * rx * reach).toFixed(1)} ${(Math.sin(angle) * ry * reach).toFixed(1)}`;
  };
  const thread = (spoke: number, reach: number): string =>
    `M${point(spoke, reach)}Q${point(spoke + 0.5, reach * 0.88)} ${point((spoke + 1) % spokes, reach)}`;
  return repeat(
    spokes,
    (spoke) =>
      `M0 0L${point(spoke, 1.12)}` + repeat(turns, (turn) => thread(spoke, (turn + 1) / turns)),
  );
}

/** A traveller wrapped for later, about its middle. */
function cocoon(): string {
  const wraps = line('M-12-12L12-4M-13-2L12-12M-13 2L11 10M-10 14L12 2', '#a9b6d8', 1.1);
  return cel('M0-24Q14-20 12 2Q10 20 0 26Q-11 20-13 2Q-14-20 0-24Z', SILK, 2.6, wraps);
}

function larder(): string {
  const hung: Point[] = [
    [70, 118],
    [150, 100],
    [372, 112],
    [430, 92],
    [610, 104],
    [668, 120],
    [960, 108],
  ];
  return hung
    .map(([x, y], index) =>
      at(
        x,
        y,
        line('M0-20V-320', SILK, 1.2) + cocoon() + (index % 3 ? '' : at(0, -10, skull(), 10, 0.9)),
        0,
        0.8 + (index % 3) * 0.14,
      ),
    )
    .join('');
}

function eggs(): string {
  const clutch: Point[] = [
    [-8, -22],
    [8, -20],
    [-17, -8],
    [17, -7],
    [0, -7],
  ];
  const egg = cel(ellipse(0, 0, 10, 11), '#cdf3f0', 2.4, flat(ellipse(1, 2, 3.6), '#7a3f9e', 0.55));
  return (
    fade(0.45, glow(0, -10, 44, 'magic', 32)) +
    fade(0.7, line(web(38, 16, 9, 2), SILK, 1)) +
    grounded(24, clutch.map(([x, y]) => at(x, y, egg)).join(''))
  );
}

function stalagmite(colour: string, threads = ''): string {
  const rings = line('M-10-22q9 4 19 0M-6-40q6 3 11 0', shade(colour, 0.4), 1);
  return grounded(
    22,
    cel('M6 1Q14-14 16-34Q22-14 25 2Z', shade(colour, 0.15), 2) +
      cel('M-18 2Q-7-20-1-64Q7-22 16 2Q0 7-18 2Z', colour, 3, rings + threads, { slant: 2 }),
  );
}

export const silkenCave: ArenaScene = {
  ground: (site) =>
    earth(site, GROUND) +
    strewn(site, 70, [crack(GROUND), crack(GROUND), fade(0.6, pebbles(GROUND))]) +
    flat(ellipse(528, 372, 250, 130), '#bfe6ff', 0.08) +
    at(528, 372, fade(0.3, line(web(520, 270, 16, 8), SILK, 1.8))) +
    fade(0.55, strewn(site, 5, [bones()])) +
    surround(site, '#272a4c') +
    cavernWall(site, ROCK) +
    [110, 400, 640, 990]
      .map((x) => at(x, 84, fade(0.6, line(web(92, 70, 10, 5), SILK, 1.1))))
      .join('') +
    larder() +
    caveMouth(
      site.gateX,
      light(ROCK, 0.08),
      at(0, -30, fade(0.7, line(web(76, 62, 12, 6), SILK, 1.2))) +
        inked(ellipse(0, -28, 24, 22), '#120a1c') +
        watchingEyes('#ff5470'),
    ),
  standing: () => ({
    pillar: [stalagmite(light(ROCK, 0.2), line('M-14-8L12-18M-10-26L14-8M-8-32L8-38', SILK, 1.6))],
    rock: [scaled(1.2, rock(light(ROCK, 0.2), line(web(15, 22, 8, 2), SILK, 0.8)))],
    grave: [eggs(), grounded(24, at(0, -9, cocoon(), 78))],
    edge: [
      rock(ROCK),
      at(0, 0, rock(shade(ROCK, 0.15)), 0, -1.35),
      scaled(0.7, stalagmite(ROCK)),
      scaled(0.7, crystals('#b58cf0')),
    ],
    beyond: [
      scaled(1.3, stalagmite(shade(ROCK, 0.25))),
      stalagmite(shade(ROCK, 0.1)),
      scaled(1.7, rock(shade(ROCK, 0.4))),
    ],
  }),
};
