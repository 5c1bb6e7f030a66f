import type { FieldMap } from '../../rules/battle/fieldMap';
import { at, clip, flat, line } from '../kit/marks';
import { shade } from '../kit/palette';
import { blob } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pixelCentre } from './fieldLayout';
import type { LandLook } from './landLooks';
import { outlineOf, patchOf } from './tileShapes';

const RIPPLE_CHANCE = 0.26;
const DEPTH_CHANCE = 0.4;

/** Every river and lake of a map: water, ice floes or lava, as its land has them. */
export function paintWaters(map: FieldMap, look: LandLook, scatter: Scatter): string {
  const tiles = patchOf(map, 'water');
  if (tiles.length === 0) return '';
  const { shore, edge, shallow, deep, ripple, glows } = look.liquid;
  const outline = outlineOf(tiles, scatter);
  const ripples = tiles
    .filter(() => scatter() < RIPPLE_CHANCE)
    .map(pixelCentre)
    .map(([x, y]) =>
      at(x - 8 + scatter() * 16, y - 8 + scatter() * 16, ripple, 0, 0.8 + scatter() * 0.5),
    );
  const depths = tiles
    .filter(() => scatter() < DEPTH_CHANCE)
    .map((tile) => blob(...pixelCentre(tile), 12 + scatter() * 20, 6 + scatter() * 8, scatter, 8));
  const surface =
    flat(outline, deep) +
    flat(depths.join(''), edge, glows ? 0.4 : 0.13) +
    ripples.join('') +
    line(outline, shallow, 16);
  return (
    (glows ? line(outline, '#ff7a1f', 56, 'opacity=".16"') : line(outline, look.dark, 26)) +
    line(outline, shore, 15) +
    flat(outline, shade(shore, 0.4)) +
    clip(outline, at(0, 5, surface)) +
    line(outline, edge, 1.8)
  );
}
