import { describe, expect, it } from 'vitest';
import { EXPEDITION_MAPS } from '../../src/content/maps/expeditionMaps';
import {
  blocksWalking,
  CENTRE_TILE,
  MAP_COLUMNS,
  MAP_ROWS,
  tileKindAt,
  type FieldMap,
  type Lane,
} from '../../src/rules/battle/fieldMap';
import type { Tile } from '../../src/rules/core/geometry';

const ALL_TILES = Array.from({ length: MAP_COLUMNS * MAP_ROWS }, (_, index) => ({
  column: index % MAP_COLUMNS,
  row: Math.floor(index / MAP_COLUMNS),
}));
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

const isBlocked = (map: FieldMap, tile: Tile) => blocksWalking(tileKindAt(map, tile));
const apart = (a: Tile, b: Tile) => Math.hypot(a.column - b.column, a.row - b.row);
const stepsFromCentre = (tile: Tile) =>
  Math.max(Math.abs(tile.column - CENTRE_TILE.column), Math.abs(tile.row - CENTRE_TILE.row));

function pointsAlong(lane: Lane): Tile[] {
  return lane.slice(1).flatMap((to, index) => {
    const from = lane[index]!;
    return Array.from({ length: 41 }, (_, step) => ({
      column: from.column + ((to.column - from.column) * step) / 40,
      row: from.row + ((to.row - from.row) * step) / 40,
    }));
  });
}

function countReachable(map: FieldMap): number {
  const reached = new Map([[JSON.stringify(CENTRE_TILE), CENTRE_TILE]]);
  for (const tile of reached.values()) {
    for (const [across, down] of SIDES) {
      const next = { column: tile.column + across, row: tile.row + down };
      if (!isBlocked(map, next)) reached.set(JSON.stringify(next), next);
    }
  }
  return reached.size;
}

it('gives each land three maps, numbered in order', () => {
  expect(EXPEDITION_MAPS.map((map) => `${map.id} ${map.land}`)).toEqual(
    ['forest', 'frost', 'ash'].flatMap((land, chapter) =>
      [1, 2, 3].map((place) => `battle_map_0${chapter * 3 + place} ${land}`),
    ),
  );
});

it('runs the first map straight through the centre', () => {
  const rows = EXPEDITION_MAPS[0]!.lanes.flat().map((tile) => tile.row);
  expect(new Set(rows)).toEqual(new Set([CENTRE_TILE.row]));
});

describe.each(EXPEDITION_MAPS)('$id', (map) => {
  const road = map.lanes.flatMap(pointsAlong);
  const fromRoad = (tile: Tile) => Math.min(...road.map((point) => apart(point, tile)));
  const obstacles = ALL_TILES.filter((tile) => isBlocked(map, tile));

  it('is a full grid of known tiles', () => {
    expect(map.tiles.map((row) => row.length)).toEqual(Array(MAP_ROWS).fill(MAP_COLUMNS));
    expect(ALL_TILES.filter((tile) => !tileKindAt(map, tile))).toEqual([]);
  });

  it('leads two to four lanes to the wagon', () => {
    expect(map.lanes.length).toBeOneOf([2, 3, 4]);
    for (const lane of map.lanes) expect(lane.at(-1)).toEqual(CENTRE_TILE);
  });

  it('keeps lanes, portals and slots clear of the interface', () => {
    const hidden = [...road, ...map.slots].filter(
      ({ column, row }) => row < 6 || row > 15 || column < 2 || column > 38,
    );
    const underHand = road.filter(({ column, row }) => column >= 12 && column <= 28 && row > 12);
    expect([...hidden, ...underHand]).toEqual([]);
  });

  it('has four to six slots beside the lanes, away from the wagon', () => {
    expect(map.slots.length).toBeOneOf([4, 5, 6]);
    for (const slot of map.slots) {
      expect(isBlocked(map, slot)).toBe(false);
      expect(stepsFromCentre(slot)).toBeGreaterThanOrEqual(3);
      expect(fromRoad(slot)).toBeGreaterThanOrEqual(2.5);
      expect(fromRoad(slot)).toBeLessThanOrEqual(4.5);
    }
  });

  it('leaves the lanes and the ground round the wagon open', () => {
    expect(obstacles.filter((tile) => stepsFromCentre(tile) <= 3 || fromRoad(tile) < 2)).toEqual(
      [],
    );
  });

  it('joins every ground tile to the wagon', () => {
    expect(countReachable(map)).toBe(ALL_TILES.length - obstacles.length);
  });
});
