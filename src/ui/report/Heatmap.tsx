import type { ReactElement } from 'react';
import { INK } from '../../art/kit/palette';
import { mapBoundsOf } from '../../art/terrain/fieldLayout';
import { fieldPicture } from '../../art/terrain/fieldPicture';
import { heatDiscs } from '../../art/terrain/heatDiscs';
import { stretchesOf } from '../../kpi/heatmap';
import { lookup } from '../../rules/core/table';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { useSize } from '../kit/useSize';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import type { FoughtBattle } from './foughtBattle';

/** In the map's own units. */
const FONT_SIZE = 27;
/** In game pixels, however small the map is drawn. */
const LEAST_FONT_SIZE = 13;
const LEAST_LABELLED_RADIUS = 8;

/** Where enemies died, over the battle's map. */
export function Heatmap({ mapId, defended, summary }: FoughtBattle): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const discs = heatDiscs(stretchesOf(summary.kpi.EnemyDeathHeatmap));
  const map = lookup(catalogue.maps, mapId);
  const bounds = mapBoundsOf(map);
  const [measure, room] = useSize();
  const zoom = room ? Math.min(room.width / bounds.width, room.height / bounds.height) : 1;
  const fontSize = Math.max(FONT_SIZE, LEAST_FONT_SIZE / zoom);
  const most = discs.at(-1)?.kills;
  return (
    <figure className="flex min-w-0 flex-col">
      <div ref={measure} className="relative min-h-0 flex-1">
        <div
          className="framed absolute inset-0 m-auto max-h-full max-w-full bg-well"
          style={{ width: bounds.width * zoom, height: bounds.height * zoom }}
        >
          <BakedBackdrop
            id={`field ${mapId}`}
            paint={() => fieldPicture(map, defended)}
            className="brightness-85 saturate-75"
          />
          <svg
            role="img"
            aria-label={t('report.heatmap')}
            viewBox={`0 0 ${bounds.width} ${bounds.height}`}
            className="relative size-full"
          >
            {discs.map(({ x, y, radius, colour, kills, isLabelled }) => (
              <g key={`${x},${y}`} transform={`translate(${x} ${y})`}>
                <circle r={radius} fill={colour} stroke={INK} strokeWidth={3} />
                {isLabelled && radius * zoom >= LEAST_LABELLED_RADIUS && (
                  <text y={fontSize / 3} textAnchor="middle" fontSize={fontSize} fill={INK}>
                    {kills}
                  </text>
                )}
              </g>
            ))}
          </svg>
        </div>
      </div>
      <figcaption className="ink pt-3 text-center text-lg text-cream compact:pt-1 compact:text-xs">
        <span className="mr-3 text-gold">{t('report.heatmap')}</span>
        {most ? t('report.heatmapKey', { most }) : t('report.noKills')}
      </figcaption>
    </figure>
  );
}
