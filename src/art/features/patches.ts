import type { Land } from '../../rules/battle/fieldMap';
import {
  at,
  cel,
  clip,
  depthSorted,
  fade,
  flat,
  glow,
  inked,
  line,
  repeat,
  rod,
  stamped,
  type Placed,
} from '../kit/marks';
import { GROUND_SHADOW, INK, light, mix, PALETTE, shade } from '../kit/palette';
import { blob, ellipse, polyline, puff, type Point } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { fern, leafClump, SNOW, SNOW_SHADE } from '../props/plants';
import { BASALT } from '../props/stones';
import { twinkle } from '../props/trinkets';
import { ledge } from '../terrain/landforms';
import { LAND_LOOKS } from '../terrain/landLooks';

// The features that lie flat, each about its middle. They cover the ground that the rules give them.

const HILLTOPS: Readonly<Record<Land, string>> = {
  forest: '#a9d24e',
  frost: '#f4faff',
  ash: '#a58a86',
};

function around(count: number, rx: number, ry: number, turn = 0): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = turn + (2 * Math.PI * index) / count;
    return [Math.cos(angle) * rx, Math.sin(angle) * ry];
  });
}

export function hill(land: Land): string {
  const scatter = seeded(14);
  const look = { ...LAND_LOOKS[land], ground: HILLTOPS[land] };
  const slope = 'M20-14Q-4-10-28 22Q-20 36-4 38Q10 18 32 12Z';
  const steps = repeat(4, (step) =>
    rod(`M${4 - step * 9} ${step * 9 - 11}l20 18`, PALETTE.wood, 2.6),
  );
  const ramp =
    flat(slope, look.road.dirt) +
    clip(slope, steps) +
    line('M14-13Q-4-10-28 22M-4 38Q10 18 26 13', mix(look.dark, INK, 0.7), 1.6);
  const marks = around(7, 38, 24, 0.4).map(([x, y], index) =>
    at(x + scatter() * 10 - 5, y + scatter() * 8 - 4, look.marks[index % 2] ?? ''),
  );
  const crown = flat(blob(4, -6, 42, 26, scatter), light(look.ground, 0.25), 0.7);
  return at(0, -4, ledge(64, 44, 19, look, scatter) + crown + marks.join('') + at(-60, 12, ramp));
}

export function ford(land: Land): string {
  const scatter = seeded(31);
  const { shore, edge, shallow, deep, ripple } = LAND_LOOKS[land].liquid;
  const outline = blob(0, 0, 74, 60, scatter, 13, 0.16);
  const bed = repeat(16, () =>
    flat(
      ellipse(
        (scatter() - 0.5) * 120,
        (scatter() - 0.5) * 96,
        2 + scatter() * 4,
        1.5 + scatter() * 2,
      ),
      deep,
      0.55,
    ),
  );
  const water = flat(outline, shallow) + flat(blob(4, 2, 50, 38, scatter), deep, 0.4) + bed;
  const stone = (size: number): string =>
    line(ellipse(0, 2, size + 4, size * 0.6 + 2), '#fff', 1.4, 'opacity=".8"') +
    cel(blob(0, 0, size, size * 0.62, scatter, 7, 0.3), PALETTE.stone, 2);
  const stones = [
    at(-46, 22, stone(9)),
    at(-22, 36, stone(6)),
    at(38, -28, stone(8)),
    at(52, 14, stone(6)),
  ];
  const reed =
    rod('M0 0q-1-10-4-17M3 0q1-12 2-21M6 0q3-8 7-13', '#5f9a35', 1.4) +
    inked(ellipse(5, -21, 2, 4.5), PALETTE.woodDark);
  return (
    line(outline, shore, 9) +
    flat(outline, shade(shore, 0.35)) +
    clip(outline, at(0, 3, water)) +
    line(outline, edge, 1.5) +
    stamped(
      [
        [-24, -26],
        [8, -4],
        [-34, 0],
        [16, 30],
      ],
      ripple,
    ) +
    stones.join('') +
    stamped(
      [
        [-62, -28],
        [-50, -40],
        [58, 36],
      ],
      reed,
    )
  );
}

export function thicket(): string {
  const scatter = seeded(8);
  const floor = puff(0, 0, 58, 48, scatter, 15, 0.1);
  const berry = inked(ellipse(0, 0, 1.9), '#ff7ab0', 0.6);
  const clumps = around(11, 46, 37, 0.2).map(([x, y]): Placed => {
    const leaves = leafClump(
      0,
      -5,
      13 + scatter() * 5,
      9 + scatter() * 3,
      mix('#2f8a45', '#5fb23c', scatter()),
      scatter,
    );
    return [
      x,
      y,
      leaves +
        (scatter() < 0.5
          ? stamped(
              [
                [-5, -8],
                [4, -4],
              ],
              berry,
            )
          : ''),
    ];
  });
  const ferns = around(5, 20, 15, 1).map(([x, y]): Placed => [x, y + 6, fern('#6cc04a')]);
  return (
    at(2, 5, flat(floor, GROUND_SHADOW, 0.22)) +
    flat(floor, '#3f7f38') +
    depthSorted([...ferns, ...clumps])
  );
}

export function ice(): string {
  const scatter = seeded(5);
  const outline = blob(0, 0, 90, 76, scatter, 12, 0.14);
  const sheen = line('M-70 30L10-70M-48 44L40-66M10 70L84-20', '#fff', 9, 'opacity=".4"');
  const cracks = line(
    'M-52-14l18 6 10-10 20 8M-24-18l-2-14M18 26l14-8 18 6M32 18l4-16',
    '#4f9fd0',
    1.4,
  );
  const surface =
    flat(outline, '#a5e4f8') + flat(blob(6, 8, 62, 48, scatter), '#7ccdf0', 0.8) + sheen + cracks;
  return (
    line(outline, SNOW_SHADE, 13) +
    line(outline, '#fff', 8) +
    flat(outline, '#5f9fd0') +
    clip(outline, at(0, 4, surface)) +
    line(outline, '#3f6c9e', 1.5) +
    twinkle(-44, 24, 6) +
    twinkle(46, -34, 7) +
    twinkle(8, 46, 4)
  );
}

export function drift(): string {
  const scatter = seeded(19);
  const style = { dark: SNOW_SHADE, ink: '#5f7fb5', outline: 1.6 };
  const heap = (rx: number, ry: number): string =>
    cel(puff(0, 0, rx, ry, scatter, 8, 0.1), '#fff', 5, '', style);
  const heaps: Placed[] = [
    [-14, -24, heap(30, 16)],
    [24, -14, heap(27, 16)],
    [-28, 4, heap(26, 16)],
    [14, 18, heap(34, 18)],
  ];
  const base = puff(0, 2, 58, 45, scatter, 13, 0.1);
  return (
    at(3, 6, flat(base, '#6f8fc4', 0.4)) +
    cel(base, SNOW, 5, '', style) +
    depthSorted(heaps) +
    at(-30, -6, rod('M0 0l-4-16M-2-8l6-6', PALETTE.woodDark, 1.8)) +
    twinkle(22, 12, 4, '#8fd0f5') +
    twinkle(-8, -28, 3, '#8fd0f5')
  );
}

export function vent(): string {
  const scatter = seeded(23);
  const cracks = around(8, 54, 48, 0.3)
    .map(([x, y]) =>
      polyline([
        [x * 0.4, y * 0.4],
        [x * 0.7 + scatter() * 10 - 5, y * 0.7 + scatter() * 10 - 5],
        [x, y],
      ]),
    )
    .join('');
  const rim = around(10, 27, 19).map(([x, y]): Placed => [
    x,
    y,
    cel(blob(0, -2, 9 + scatter() * 3, 7 + scatter() * 2, scatter, 6, 0.35), BASALT, 2.2, '', {
      outline: 1.4,
    }),
  ]);
  return (
    flat(blob(0, 0, 60, 55, scatter, 14, 0.14), '#35243c', 0.75) +
    line(cracks, '#c9452a', 4) +
    line(cracks, '#ffb347', 1.4) +
    glow(0, 0, 46, 'fire', 38) +
    flat(ellipse(0, 0, 26, 18), '#ee4f1f') +
    flat(blob(0, 1, 15, 9, scatter), '#ffc23d') +
    depthSorted(rim)
  );
}

export function runes(): string {
  const drop = flat('M0-5Q5 2 0 4Q-5 2 0-5Z', '#ffc4f0');
  const drops = around(12, 44, 40).map(([x, y], index) => at(x, y, drop, index * 30 + 90));
  const eye = 'M-30 0Q0-27 30 0Q0 27-30 0Z' + ellipse(0, 0, 4, 11);
  const figure = ellipse(0, 0, 53, 49) + ellipse(0, 0, 35, 32) + eye;
  return (
    cel(ellipse(0, 1, 57, 53), '#46304f', 2.4, '', { outline: 1.6 }) +
    fade(0.5, glow(0, 0, 52, 'portal', 48)) +
    line(figure, '#a82a86', 4) +
    line(figure, '#ff7ad9', 1.5) +
    drops.join('')
  );
}

/** Under kegs or a crystal, and all that is left of them for a while. */
export function stain(colour: string): string {
  const scatter = seeded(3);
  return (
    flat(puff(0, 0, 30, 17, scatter, 9, 0.3), colour, 0.4) +
    flat(blob(0, 0, 18, 9, scatter), colour, 0.4)
  );
}
