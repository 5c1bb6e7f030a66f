import { describe, expect, it } from 'vitest';
import { paintField } from '../../src/art/terrain/paintField';
import { CATALOGUE } from '../../src/content/catalogue';
import { ARENAS } from '../../src/content/maps/arenas/arenas';
import { tile } from '../../src/content/maps/tile';
import { blocksWalking, tileKindAt, wagonTileOf } from '../../src/rules/battle/fieldMap';
import { TILE_PIXELS, type Tile } from '../../src/rules/core/geometry';
import { arenaOf } from '../../src/rules/expedition/bossBattles';

it('gives every boss an arena in its own land', () => {
  const wanted = CATALOGUE.chapters.flatMap(({ land, midBosses, finalBosses }) =>
    [...midBosses, ...finalBosses].map(({ boss }) => `${arenaOf(boss)} ${land}`),
  );
  expect(ARENAS.map(({ id, land }) => `${id} ${land}`).sort()).toEqual(wanted.sort());
});

it("leaves the Demon King's wagon a clear run east to the chasm", () => {
  const hall = CATALOGUE.maps[arenaOf('demon_king')]!;
  const { column, row } = wagonTileOf(hall);
  expect(hall.tiles[row]!.slice(column)).toMatch(/^\.{10,12}X+$/);
});

describe.each(ARENAS)('$id', (map) => {
  const wagon = wagonTileOf(map);
  const isOpen = (spot: Tile) => !blocksWalking(tileKindAt(map, spot));
  const portals = map.lanes.map((lane) => lane[0]!);

  it('has portals 10 to 15 tiles out, above the wagon and below it', () => {
    const gaps = portals.map(({ column, row }) =>
      Math.hypot(column - wagon.column, row - wagon.row),
    );
    expect(gaps.filter((gap) => gap < 10 || gap > 15)).toEqual([]);
    expect(portals.some(({ row }) => row < wagon.row)).toBe(true);
    expect(portals.some(({ row }) => row > wagon.row)).toBe(true);
  });

  it('joins every portal, plot, feature and starting place to the wagon', () => {
    const reached = new Map([[`${wagon.column},${wagon.row}`, wagon]]);
    for (const { column, row } of reached.values()) {
      const sides = [-1, 1].flatMap((step) => [tile(column + step, row), tile(column, row + step)]);
      for (const side of sides.filter(isOpen)) reached.set(`${side.column},${side.row}`, side);
    }
    const round = [-3, 0, 3].flatMap((across) =>
      [-3, 0, 3].map((down) => tile(wagon.column + across, wagon.row + down)),
    );
    const spots = [...portals, ...map.slots, ...map.features!.map((each) => each.tile), ...round];
    expect(spots.filter(({ column, row }) => !reached.has(`${column},${row}`))).toEqual([]);
  });

  it('is painted soundly, with a prop on each lone obstacle and none on open ground', () => {
    const { ground, decoration, sprites } = paintField(map);
    const markup = [ground, ...Object.values(sprites)].map((drawing) => drawing.markup).join('');
    expect(/NaN|undefined/.test(markup)).toBe(false);
    const under = decoration.map(({ x, y }) =>
      tile(Math.floor(x / TILE_PIXELS), Math.floor(y / TILE_PIXELS)),
    );
    expect(under.filter(isOpen)).toEqual([]);
    const obstacles = map.tiles.join('').replace(/[^IRG]/g, '');
    const props = decoration.filter(({ sprite }) => /^(pillar|rock|grave)/.test(sprite));
    expect(props).toHaveLength(obstacles.length);
  });
});
