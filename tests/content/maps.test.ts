import { describe, expect, it } from 'vitest';
import { unfitFields } from '../../src/checks/fields';
import { CATALOGUE } from '../../src/content/catalogue';
import { pointOnTrack, trackOf } from '../../src/rules/battle/ground/lanes';
import {
  blocksWalking,
  sizeOf,
  tileKindAt,
  wagonTileOf,
  type FieldMap,
} from '../../src/rules/battle/fieldMap';
import { tileAt, TILE_UNITS } from '../../src/rules/core/geometry';
import { tile } from '../support/battle';

const FIELDS = CATALOGUE.chapters.flatMap(({ maps }) => maps.map((id) => CATALOGUE.maps[id]!));

it('gives each chapter six fields of its land, no two of one size', () => {
  for (const { maps, land } of CATALOGUE.chapters)
    expect(maps.map((id) => CATALOGUE.maps[id]!.land)).toEqual(Array(6).fill(land));
  expect(new Set(FIELDS.map((map) => JSON.stringify(sizeOf(map)))).size).toBe(FIELDS.length);
});

it.each(FIELDS)('leads every lane of $id over open ground to the wagon', (map) => {
  for (const lane of map.lanes) {
    const track = trackOf(lane);
    const steps = Array.from({ length: (2 * track.length) / TILE_UNITS }, (_, step) =>
      tileAt(pointOnTrack(track, (step * TILE_UNITS) / 2)),
    );
    expect(steps.filter((each) => blocksWalking(tileKindAt(map, each)))).toEqual([]);
    expect(lane.at(-1)).toEqual(wagonTileOf(map));
  }
});

describe('the check of fields', () => {
  const sound = CATALOGUE.maps.battle_map_01!;
  const withRow = (row: number, tiles: string) => ({ tiles: sound.tiles.with(row, tiles) });
  const sideLanes = sound.lanes.slice(0, 2);

  it('passes every map', () => {
    expect(unfitFields(CATALOGUE)).toEqual([]);
  });

  it.each<[string, Partial<FieldMap>]>([
    ['has rows of unequal length', withRow(22, 'T')],
    ['has a tile that is not in the legend', withRow(0, '?'.repeat(41))],
    ['has a portal, plot or site that cannot be walked to', withRow(6, '~'.repeat(41))],
    [
      'is less than three quarters open ground',
      { tiles: sound.tiles.map((row) => row.replaceAll('.', 'R')) },
    ],
    ['has woods away from its edges', withRow(8, 'T'.repeat(41))],
    ['blocks a place in the formation', withRow(8, 'R'.repeat(41))],
    ['does not have 3 or 4 lanes', { lanes: sideLanes }],
    ['lacks a way in from above or from below', { lanes: sideLanes }],
    ['has a portal that is not 11 to 17 tiles from the wagon', { wagon: tile(10, 11) }],
    ['does not have 3 to 5 plots', { slots: [] }],
    ['has a plot with only one use', { slots: [tile(33, 13)], sites: [], features: [] }],
    ['lacks a site in a far corner', { sites: sound.sites!.slice(1) }],
    ['has fewer than 3 features on open ground', { features: [] }],
  ])('says when one %s', (fault, change) => {
    const maps = { [sound.id]: { ...sound, ...change } };
    expect(unfitFields({ ...CATALOGUE, maps })).toContain(`maps/battle_map_01 ${fault}`);
  });
});
