import { describe, expect, it } from 'vitest';
import { SHOT_LOOKS, shotArt } from '../../src/art/effects/shotArt';
import { eventArt } from '../../src/art/events/eventArt';
import { ITEM_ART_IDS, itemArt } from '../../src/art/items/itemArt';
import { SCREEN } from '../../src/art/kit/drawing';
import type { Point } from '../../src/art/kit/paths';
import { seeded } from '../../src/art/kit/scatter';
import { laneTrails, pixelCentre } from '../../src/art/terrain/fieldLayout';
import { paintField } from '../../src/art/terrain/paintField';
import { gapTo, resample } from '../../src/art/terrain/trail';
import { TOWER_ART_IDS, towerArt } from '../../src/art/towers/towerArt';
import { MapPlan } from '../../src/art/worldmap/mapPlan';
import { EVENTS } from '../../src/content/expedition/events';
import { EXPEDITION_MAPS } from '../../src/content/maps/expeditionMaps';
import { tile } from '../../src/content/maps/tile';
import { blocksWalking, tileKindAt, type FieldMap } from '../../src/rules/battle/fieldMap';

describe.each([
  { kind: 'tower', ids: TOWER_ART_IDS, draw: towerArt },
  { kind: 'item', ids: ITEM_ART_IDS, draw: itemArt },
  { kind: 'event', ids: EVENTS.map(({ id }) => id), draw: eventArt },
  { kind: 'shot', ids: SHOT_LOOKS, draw: shotArt },
])('$kind art', ({ kind, ids, draw }) => {
  it('gives each id a sound picture of its own', () => {
    const pictures = ids.map((id) => draw(id).markup);
    expect(new Set(pictures).size).toBe(ids.length);
    expect(pictures.filter((markup) => /NaN|undefined/.test(markup))).toEqual([]);
  });

  it('names an id that has no picture', () => {
    expect(() => draw('teapot')).toThrow(`No ${kind} is drawn for "teapot".`);
  });
});

describe('a painted field', () => {
  const hairpin: FieldMap = {
    id: 'hairpin',
    land: 'frost',
    tiles: Array(23).fill('.'.repeat(41)),
    lanes: [[tile(0, 6), tile(30, 6), tile(8, 10), tile(8, 14), tile(20, 14)]],
    slots: [],
  };

  it('keeps the road within 20 pixels of every waypoint', () => {
    const road = resample(laneTrails(hairpin)[0]!, 1);
    for (const waypoint of hairpin.lanes[0]!)
      expect(gapTo(road, pixelCentre(waypoint))).toBeLessThanOrEqual(20);
  });

  it('runs a road off the picture only at an end near the edge', () => {
    const road = laneTrails(hairpin)[0]!;
    expect(road[0]![0]).toBeLessThan(paintField(hairpin).ground.bounds.x);
    expect(road.at(-1)).toEqual(pixelCentre(tile(20, 14)));
  });

  it.each(EXPEDITION_MAPS)('stands trees and rocks only on the blocked tiles of $id', (map) => {
    const { decoration, sprites } = paintField(map);
    const misleading = decoration.filter(({ x, y, sprite }) => {
      const blocked = blocksWalking(tileKindAt(map, tile(Math.floor(x / 32), Math.floor(y / 32))));
      return /trees|conifers|rocks|walls|pillars|graves|landmarks/.test(sprite) !== blocked;
    });
    expect(misleading).toEqual([]);
    expect(decoration.filter(({ sprite }) => !sprites[sprite])).toEqual([]);
  });
});

it('keeps map scenery off nodes and roads', () => {
  const nodes: Point[] = [
    [200, 360],
    [1000, 360],
  ];
  const plan = new MapPlan({ nodes, roads: [nodes] }, seeded(1), SCREEN);
  const spots = Array.from({ length: 80 }, () => plan.findSpot(SCREEN, 20)!);
  for (const spot of spots) expect(gapTo(resample(nodes, 1), spot)).toBeGreaterThan(30);
});
