import type { FieldMap } from '../../rules/battle/fieldMap';
import type { Tile } from '../../rules/core/geometry';
import { at, clip, flat, line } from '../kit/marks';
import { GROUND_SHADOW, INK, light, mix, shade } from '../kit/palette';
import { blob, rounded, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pixelCentre } from './fieldLayout';
import { cluster, pickFrom } from './ground';
import type { LandLook } from './landLooks';
import { outlineOf, patchOf } from './tileShapes';

const CLIFF_HEIGHT = 30;
const WOODED_SHARE = 0.42;
const CHASM_DARK = '#1c1426';

/** Upright slabs of rock over the tiles at a patch's upper (-1) or lower (1) edge. */
function rockFace(tiles: readonly Tile[], edge: 1 | -1, look: LandLook, scatter: Scatter): string {
  const inside = new Set(tiles.map(({ column, row }) => `${column},${row}`));
  const slab = (x: number, y: number): string => {
    const half = 8 + scatter() * 5;
    const lean = scatter() * 8 - 4;
    const corners = [
      [x - half, y - 44],
      [x + half, y - 44],
      [x + half + lean, y + 44],
      [x - half + lean, y + 44],
    ] as const;
    const outline = rounded(corners, 0.12);
    return (
      flat(outline, shade(look.cliff, scatter() * 0.24)) +
      line(outline, shade(look.cliff, 0.55), 1.5)
    );
  };
  return tiles
    .filter(({ column, row }) => !inside.has(`${column},${row + edge}`))
    .map(pixelCentre)
    .map(([x, y]) => slab(x - 8, y) + slab(x + 9, y))
    .join('');
}

/** Rock that rises from the field, with the land's own ground on top. */
export function paintCliffs(map: FieldMap, look: LandLook, scatter: Scatter): string {
  const tiles = patchOf(map, 'cliff');
  if (tiles.length === 0) return '';
  const outline = outlineOf(tiles, scatter);
  const summit = mix(look.light, look.cliff, 0.12);
  const marks = tiles
    .filter(() => scatter() < 0.4)
    .map(pixelCentre)
    .map(([x, y]) =>
      scatter() < 0.5
        ? flat(blob(x, y, 18 + scatter() * 22, 8 + scatter() * 8, scatter), look.dark, 0.4)
        : cluster([x, y], pickFrom(look.marks, scatter), 2, scatter),
    );
  const face = flat(outline, shade(look.cliff, 0.2)) + rockFace(tiles, 1, look, scatter);
  // Copies of the outline, a little apart, fill the sides between the foot and the top.
  const sides = [0.25, 0.5, 0.75].map((share) =>
    at(0, -CLIFF_HEIGHT * share, line(outline, INK, 3)),
  );
  const top =
    line(outline, INK, 13) +
    line(outline, look.cliff, 9) +
    flat(outline, summit) +
    clip(outline, marks.join('') + line(outline, light(summit, 0.35), 9)) +
    line(outline, mix(summit, INK, 0.8), 2);
  return (
    at(7, 9, flat(outline, GROUND_SHADOW, 0.26)) +
    sides.join('') +
    line(outline, INK, 3.5) +
    clip(outline, face) +
    at(0, -CLIFF_HEIGHT, top)
  );
}

/** Where trees and rocks stand on top of the cliffs, so that nobody takes them for open ground. */
export function summitSpots(map: FieldMap, scatter: Scatter): Point[] {
  const tiles = patchOf(map, 'cliff');
  const inside = new Set(tiles.map(({ column, row }) => `${column},${row}`));
  const isInner = ({ column, row }: Tile): boolean =>
    [`${column - 1},${row}`, `${column + 1},${row}`, `${column},${row - 1}`].every((key) =>
      inside.has(key),
    );
  return tiles
    .filter((tile) => isInner(tile) && scatter() < WOODED_SHARE)
    .map(pixelCentre)
    .map(([x, y]) => [x - 10 + scatter() * 20, y - CLIFF_HEIGHT - scatter() * 10]);
}

/** Cracks in the ground, whose far wall falls away into the dark. */
export function paintChasms(map: FieldMap, look: LandLook, scatter: Scatter): string {
  const tiles = patchOf(map, 'chasm');
  if (tiles.length === 0) return '';
  const outline = outlineOf(tiles, scatter);
  const depths =
    flat(outline, shade(look.cliff, 0.2)) +
    rockFace(tiles, -1, look, scatter) +
    at(0, 18, flat(outline, CHASM_DARK, 0.4)) +
    at(0, 30, flat(outline, CHASM_DARK, 0.55)) +
    at(0, 42, flat(outline, CHASM_DARK));
  return (
    line(outline, look.dark, 24) +
    line(outline, light(look.light, 0.2), 9) +
    clip(outline, depths) +
    line(outline, INK, 2.4)
  );
}
