import { wagonTileOf } from '../../rules/battle/fieldMap';
import { at, clip, flat, line, repeat } from '../kit/marks';
import { INK, light, mix, shade } from '../kit/palette';
import { blob, box, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pixelCentre } from '../terrain/fieldLayout';
import { fill, pickFrom, pointIn } from '../terrain/ground';
import { patchOf } from '../terrain/tileShapes';
import { resample } from '../terrain/trail';
import { FLOOR, type Site } from './arenaScene';

// Floors are quiet, in two or three close tones, so that units stand out.

export function slab(outline: string, colour: string): string {
  return (
    flat(outline, light(colour, 0.1)) +
    at(0.5, 1.3, flat(outline, colour)) +
    line(outline, shade(colour, 0.28), 1.6)
  );
}

/** No two stones are quite the same colour. */
export function weathered(colour: string, scatter: Scatter): string {
  return mix(colour, scatter() < 0.5 ? shade(colour, 0.7) : light(colour, 0.5), scatter() * 0.14);
}

/** Rows of uneven slabs, `height` deep, between two corners. */
export function coursed(
  [left, top]: Point,
  [right, bottom]: Point,
  height: number,
  colour: string,
  scatter: Scatter,
): string {
  let stones = '';
  for (let y = bottom - height; y > top - height; y -= height) {
    for (let x = Math.round(left - scatter() * height); x < right;) {
      const width = Math.round(height * (1.4 + scatter() * 1.2));
      stones += slab(box(x, y, width, height, 3), weathered(colour, scatter));
      x += width;
    }
  }
  return stones;
}

export function flagstones({ bounds, scatter }: Site, colour: string): string {
  const far: Point = [FLOOR.width, FLOOR.y + FLOOR.height];
  return fill(bounds, colour) + coursed([0, FLOOR.y], far, 32, colour, scatter);
}

/** Bare ground in soft patches. */
export function earth({ bounds, scatter }: Site, colour: string): string {
  const patches = (count: number, tone: string, size: number): string =>
    repeat(count, () => {
      const radius = size * (1 + scatter());
      return flat(blob(...pointIn(FLOOR, scatter), radius, radius * 0.42, scatter, 14), tone, 0.5);
    });
  return (
    fill(bounds, colour) +
    patches(16, shade(colour, 0.12), 56) +
    patches(18, light(colour, 0.1), 46) +
    patches(30, light(colour, 0.16), 14)
  );
}

/** Small marks all over the floor, each at a size of its own. */
export function strewn({ scatter }: Site, count: number, marks: readonly string[]): string {
  return repeat(count, () => {
    const size = (0.7 + scatter() * 0.5) * (scatter() < 0.5 ? -1 : 1);
    return at(...pointIn(FLOOR, scatter), pickFrom(marks, scatter), 0, size);
  });
}

export function crack(colour: string): string {
  return line('M-14 0l8 2 5-4 7 3 8-2M-1-2l-2-5M6 1l2 5', shade(colour, 0.35), 1.2);
}

/** Where feet have worn the ground: along each lane, and round the wagon. */
export function wornWays({ map, scatter }: Site, colour: string, opacity: number): string {
  const steps = map.lanes.flatMap((lane) => resample(lane.map(pixelCentre), 22));
  const worn = (grow: number): string =>
    steps.map((step) => blob(...step, 30 + grow, 21 + grow, scatter, 8)).join('') +
    blob(...pixelCentre(wagonTileOf(map)), 150 + grow, 88 + grow, scatter, 20, 0.16);
  return flat(worn(9), colour, opacity * 0.45) + flat(worn(0), colour, opacity);
}

/** The dark ground of the wall tiles, with a kerb where it is built. */
export function surround({ outline }: Site, colour: string, kerb?: string, paving = ''): string {
  const edge = outline('wall');
  const shadow = line(edge, colour, 64, 'opacity=".16"') + line(edge, colour, 28, 'opacity=".25"');
  const built = kerb
    ? line(edge, INK, 17) +
      line(edge, kerb, 13) +
      line(edge, shade(kerb, 0.5), 13, 'stroke-linecap="butt" stroke-dasharray="1.5 28 1.5 37"')
    : '';
  return shadow + flat(edge, colour) + (paving && clip(edge, paving)) + built;
}

/** The border of a hall: more of its floor, lost in the dark beyond a kerb. */
export function aisles(site: Site, colour: string, kerb: string): string {
  const { x, y, width, height } = site.bounds;
  const flags = coursed([x, FLOOR.y], [x + width, y + height], 48, colour, site.scatter);
  return surround(site, colour, kerb, flags);
}

export interface PoolLook {
  shore: string;
  bank: string;
  liquid: string;
  /** Strewn over it, about 16 wide. */
  ripple: string;
  /** The share of tiles that have one. */
  rippled?: number;
}

/** The water tiles, sunk below the floor. `afloat` is in world pixels. */
export function pools(
  site: Site,
  { shore, bank, liquid, ripple, rippled = 0.4 }: PoolLook,
  afloat = '',
): string {
  const edge = site.outline('water');
  const ripples = patchOf(site.map, 'water')
    .filter(() => site.scatter() < rippled)
    .map(pixelCentre)
    .map(([x, y]) =>
      at(
        x + site.scatter() * 24 - 12,
        y + site.scatter() * 24 - 6,
        ripple,
        0,
        0.6 + site.scatter() * 0.6,
      ),
    )
    .join('');
  const inside =
    flat(edge, bank) +
    at(0, 10, flat(edge, liquid) + line(edge, light(liquid, 0.3), 5)) +
    ripples +
    afloat;
  return line(edge, shore, 13) + clip(edge, inside) + line(edge, INK, 1.8);
}
