import type { FieldMap, TileKind } from '../../rules/battle/fieldMap';
import { TILE_PIXELS } from '../../rules/core/geometry';
import { at, clip, flat, line } from '../kit/marks';
import { shade } from '../kit/palette';
import type { Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pixelCentre } from './fieldLayout';
import type { LandLook } from './landLooks';
import { kindRunningOn, outlineOf, patchOf } from './tileShapes';

const WET: readonly TileKind[] = ['water', 'bridge'];
/** A tree's trunk stands at least this far from the bank. */
const BANK = 16;
const RIPPLE_CHANCE = 0.22;

export function isByWater(map: FieldMap, [x, y]: Point): boolean {
  return [-BANK, BANK].some((step) => {
    const column = Math.floor((x + step) / TILE_PIXELS);
    const kind = kindRunningOn(map, { column, row: Math.floor((y + step) / TILE_PIXELS) });
    return WET.some((wet) => wet === kind);
  });
}

/** Every river and lake of a map: water, ice floes or lava, as its land has them. */
export function paintWaters(map: FieldMap, look: LandLook, scatter: Scatter): string {
  const tiles = patchOf(map, WET);
  if (tiles.length === 0) return '';
  const { shore, edge, shallow, deep, ripple, glows } = look.liquid;
  const outline = outlineOf(tiles, scatter);
  const ripples = tiles
    .filter(() => scatter() < RIPPLE_CHANCE)
    .map(pixelCentre)
    .map(([x, y]) =>
      at(x - 8 + scatter() * 16, y - 8 + scatter() * 16, ripple, 0, 0.8 + scatter() * 0.5),
    );
  const surface = flat(outline, deep) + ripples.join('') + line(outline, shallow, 16);
  return (
    (glows ? line(outline, '#ff7a1f', 56, 'opacity=".16"') : line(outline, look.dark, 26)) +
    line(outline, shore, 15) +
    flat(outline, shade(shore, 0.4)) +
    clip(outline, at(0, 5, surface)) +
    line(outline, edge, 1.8)
  );
}
