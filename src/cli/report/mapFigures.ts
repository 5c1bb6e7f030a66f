import * as Plot from '@observablehq/plot';
import { toDataUrl } from '../../art/kit/drawing';
import { INK } from '../../art/kit/palette';
import { fieldPicture, MAP_BOUNDS } from '../../art/terrain/fieldPicture';
import { heatDiscs, type HeatDisc } from '../../art/terrain/heatDiscs';
import { CATALOGUE } from '../../content/catalogue';
import type { BatchKpi } from '../../kpi/batchKpi';
import { killsIn, stretchesOf } from '../../kpi/heatmap';
import { find, lookup } from '../../rules/core/table';
import type { Translator } from '../../text/translator';
import { plot } from './charts';
import { figure } from './elements';
import { percent } from './numbers';

export function mapFigures(text: Translator, kpi: BatchKpi): HTMLElement[] {
  const { width, height } = MAP_BOUNDS;
  return Object.entries(kpi.EnemyDeathHeatmapByMap).flatMap(([mapId, heatmap]) => {
    const isStage = find(CATALOGUE.stages, mapId) !== undefined;
    const src = toDataUrl(fieldPicture(lookup(CATALOGUE.maps, mapId), isStage ? 'lives' : 'wagon'));
    const discs = heatDiscs(stretchesOf(heatmap));
    const total = killsIn(heatmap);
    const chart = plot({
      width,
      height,
      margin: 0,
      x: { type: 'identity', axis: null },
      y: { type: 'identity', axis: null },
      r: { type: 'identity' },
      marks: [
        Plot.image([mapId], { src, width, height, frameAnchor: 'middle', opacity: 0.8 }),
        Plot.dot(discs, {
          x: 'x',
          y: 'y',
          r: 'radius',
          fill: 'colour',
          stroke: INK,
          title: 'kills',
        }),
        Plot.text(discs, {
          x: 'x',
          y: 'y',
          filter: 'isLabelled',
          text: ({ kills }: HeatDisc) => percent(kills / total),
          fontSize: 20,
          fontWeight: 'bold',
        }),
      ],
    });
    const name = text.name(isStage ? 'stage' : 'battlefield', mapId);
    return figure(name, `EnemyDeathHeatmap: each stretch’s share of ${total} kills.`, chart);
  });
}
