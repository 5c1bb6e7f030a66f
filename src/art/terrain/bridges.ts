import { tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import { TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import { at, cel, contour, flat, inked, line, repeat, rod } from '../kit/marks';
import { GROUND_SHADOW, mix, PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { tilesOf } from './fieldLayout';

/** How far a deck reaches onto each bank. */
const LANDING = 16;
const PLANK_WIDTH = 13;
const POST_SPACING = 40;
const ARCH = 8;

/** Planks across a way that runs along x, each lifted by `rise`. */
function deck(
  half: number,
  halfWidth: number,
  rise: (x: number) => number,
  scatter: Scatter,
): string {
  const count = Math.round((half * 2) / PLANK_WIDTH);
  const width = (half * 2) / count;
  return repeat(count, (index) => {
    const x = index * width - half;
    const colour = mix('#d49a52', PALETTE.wood, scatter() * 0.7);
    const plank = box(
      x,
      rise(x) - halfWidth - scatter() * 3,
      width,
      halfWidth * 2 + scatter() * 4,
      2,
    );
    const grain = line(`M${x + 5} ${(scatter() - 0.7) * halfWidth}v16`, shade(colour), 0.9);
    return cel(plank, colour, 1.4, grain);
  });
}

/** Posts from `-half` to `half`; `place` says where each one's foot is. */
function posts(half: number, place: (along: number) => [number, number]): string {
  const gaps = Math.max(2, Math.round((half * 2) / POST_SPACING));
  const post =
    cel(box(-4, -21, 8, 26, 3), PALETTE.woodDark, 1.4) + inked(ellipse(0, -20, 4, 2), '#f0d096');
  return repeat(gaps + 1, (index) => at(...place((index / gaps) * half * 2 - half), post));
}

function eastWest(half: number, halfWidth: number, scatter: Scatter): string {
  const rise = (x: number): number => -ARCH * (1 - (x / half) ** 2);
  const rail = (y: number): string =>
    rod(`M${-half} ${y - 14}Q0 ${y - 14 - 2 * ARCH} ${half} ${y - 14}`, PALETTE.wood, 4) +
    posts(half, (x) => [x, y + rise(x)]);
  return (
    flat(box(LANDING - half, 0, (half - LANDING) * 2, halfWidth + 14, 8), GROUND_SHADOW, 0.3) +
    contour(deck(half, halfWidth, rise, scatter)) +
    contour(rail(2 - halfWidth) + rail(halfWidth))
  );
}

function northSouth(half: number, halfWidth: number, scatter: Scatter): string {
  const rail = (x: number): string =>
    rod(`M${x} ${-half - 14}V${half - 14}`, PALETTE.wood, 4) + posts(half, (y) => [x, y]);
  return (
    flat(box(0, LANDING - half, halfWidth + 12, (half - LANDING) * 2, 8), GROUND_SHADOW, 0.3) +
    contour(
      at(
        0,
        0,
        deck(half, halfWidth, () => 0, scatter),
        90,
      ),
    ) +
    contour(rail(2 - halfWidth) + rail(halfWidth - 2))
  );
}

/** A timber bridge on each rectangle of bridge tiles, running from bank to bank. */
export function paintBridges(map: FieldMap, scatter: Scatter): string {
  const kindAt = (column: number, row: number): string | undefined =>
    tileKindAt(map, { column, row });
  const isCorner = ({ column, row }: Tile): boolean =>
    kindAt(column, row) === 'bridge' &&
    kindAt(column - 1, row) !== 'bridge' &&
    kindAt(column, row - 1) !== 'bridge';
  const bridges = tilesOf(map)
    .filter(isCorner)
    .map(({ column, row }) => {
      let [columns, rows] = [1, 1];
      while (kindAt(column + columns, row) === 'bridge') columns += 1;
      while (kindAt(column, row + rows) === 'bridge') rows += 1;
      const [across, down] = [(columns * TILE_PIXELS) / 2, (rows * TILE_PIXELS) / 2];
      const middleRow = row + Math.floor(rows / 2);
      const beside = kindAt(column - 1, middleRow);
      const markup =
        beside === 'water' || beside === 'chasm'
          ? northSouth(down + LANDING, across, scatter)
          : eastWest(across + LANDING, down, scatter);
      return at(column * TILE_PIXELS + across, row * TILE_PIXELS + down, markup);
    });
  return bridges.join('');
}
