import * as Plot from '@observablehq/plot';
import { INK, light, PALETTE } from '../../art/kit/palette';
import { mapBoundsOf, pixelCentre, tilesOf } from '../../art/terrain/fieldLayout';
import { heatDiscs, type HeatDisc } from '../../art/terrain/heatDiscs';
import { LAND_LOOKS } from '../../art/terrain/landLooks';
import type { Catalogue } from '../../rules/catalogue';
import type { BatchKpi } from '../../kpi/batchKpi';
import { killsIn, stretchesOf } from '../../kpi/heatmap';
import { blocksWalking, tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import { TILE_PIXELS } from '../../rules/core/geometry';
import { find, lookup } from '../../rules/core/table';
import type { Translator } from '../../text/translator';
import { plot } from './charts';
import { figure } from './elements';
import { percent } from './numbers';

const ROAD_WIDTH = 3 * TILE_PIXELS;

/** A plan, since the game's own picture of a map weighs over a megabyte. */
function planOf(map: FieldMap): Plot.Markish[] {
  const look = LAND_LOOKS[map.land];
  const obstacles = tilesOf(map).filter((tile) => blocksWalking(tileKindAt(map, tile)));
  const portals = map.lanes.flatMap((lane) => lane.at(0) ?? []);
  const road = { stroke: light(look.road.dirt), strokeWidth: ROAD_WIDTH };
  return [
    Plot.frame({ fill: light(look.ground) }),
    ...map.lanes.map((lane) => Plot.line(lane.map(pixelCentre), road)),
    Plot.dot(obstacles.map(pixelCentre), { r: 18, fill: look.floor, opacity: 0.6 }),
    Plot.dot(map.slots.map(pixelCentre), { r: 16, symbol: 'square', fill: PALETTE.iron }),
    Plot.dot(portals.map(pixelCentre), { r: 26, symbol: 'diamond2', fill: PALETTE.violet }),
  ];
}

export function mapFigures(catalogue: Catalogue, text: Translator, kpi: BatchKpi): HTMLElement[] {
  return Object.entries(kpi.EnemyDeathHeatmapByMap).flatMap(([mapId, heatmap]) => {
    const map = lookup(catalogue.maps, mapId);
    const { width, height } = mapBoundsOf(map);
    const discs = heatDiscs(stretchesOf(heatmap));
    const total = killsIn(heatmap);
    const place = { x: 'x', y: 'y' };
    const chart = plot({
      width,
      height,
      margin: 0,
      x: { type: 'identity', axis: null },
      y: { type: 'identity', axis: null },
      r: { type: 'identity' },
      marks: [
        planOf(map),
        Plot.dot(discs, { ...place, r: 'radius', fill: 'colour', stroke: INK, title: 'kills' }),
        Plot.text(discs, {
          ...place,
          filter: 'isLabelled',
          text: ({ kills }: HeatDisc) => percent(kills / total),
          fontSize: 20,
        }),
      ],
    });
    const name = text.name(find(catalogue.stages, mapId) ? 'stage' : 'battlefield', mapId);
    const note = `EnemyDeathHeatmap: shares of ${total} kills. Diamonds are portals, and squares tower slots.`;
    return figure(name, note, chart);
  });
}
