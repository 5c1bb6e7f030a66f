import { tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import { at, flat, line } from '../kit/marks';
import { light, mix, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pixelCentre, tilesOf } from './fieldLayout';
import type { LandLook } from './landLooks';
import { outlineOf, patchOf } from './tileShapes';

// Ground that somebody once laid or sowed. It is walked on like any other.

const MISSING_SLABS = 0.07;
const CRACKED_SLABS = 0.2;
const STRAW = '#d9b84e';
const EARS =
  line('M0 0V-9M0 0L-5-7M0 0L5-7', '#b08f2e', 1.3) +
  flat(ellipse(0, -11, 1.9, 3.6) + ellipse(-6, -9, 1.8, 3.2) + ellipse(6, -9, 1.8, 3.2), '#f7df82');

/** Old flagstones, low in contrast so that they do not fight the figures. */
export function paintPaving(map: FieldMap, look: LandLook, scatter: Scatter): string {
  const stone = mix(look.road.stones[0], look.ground, 0.22);
  return tilesOf(map)
    .filter((tile) => tileKindAt(map, tile) === 'paving' && scatter() > MISSING_SLABS)
    .map((tile) => {
      const slab = box(-15, -15, 29 + scatter() * 1.5, 28 + scatter() * 1.5, 4);
      const crack =
        scatter() < CRACKED_SLABS ? line('M-14-4l9 2 4 6 8-1', shade(stone, 0.25), 1.1) : '';
      const markup =
        at(0, 2, flat(slab, shade(stone, 0.22))) +
        flat(slab, light(stone, scatter() * 0.22)) +
        crack;
      return at(...pixelCentre(tile), markup, Math.round(scatter() * 5 - 2.5));
    })
    .join('');
}

export function paintCrops(map: FieldMap, scatter: Scatter): string {
  const tiles = patchOf(map, 'crops');
  if (tiles.length === 0) return '';
  const outline = outlineOf(tiles, scatter);
  const ears = tiles.map(pixelCentre).flatMap(([x, y]) =>
    [
      [-8, -4],
      [8, -4],
      [-4, 11],
      [11, 11],
    ].map(([across = 0, down = 0]) =>
      at(
        x + across + scatter() * 4 - 2,
        y + down,
        EARS,
        scatter() * 16 - 8,
        0.85 + scatter() * 0.3,
      ),
    ),
  );
  return (
    line(outline, '#a9873f', 16) + line(outline, STRAW, 11) + flat(outline, STRAW) + ears.join('')
  );
}
