import type { ReactElement } from 'react';
import { INK } from '../../art/kit/palette';
import { MAP_BOUNDS } from '../../art/terrain/fieldLayout';
import { fieldPicture } from '../../art/terrain/fieldPicture';
import { heatDiscs } from '../../art/terrain/heatDiscs';
import { stretchesOf } from '../../kpi/heatmap';
import { lookup } from '../../rules/core/table';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import type { FoughtBattle } from './foughtBattle';

/** Where enemies died, over the battle's map. */
export function Heatmap({ mapId, defended, summary }: FoughtBattle): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const discs = heatDiscs(stretchesOf(summary.kpi.EnemyDeathHeatmap));
  const most = discs.at(-1)?.kills;
  return (
    <figure>
      <div className="framed relative overflow-hidden bg-well">
        <BakedBackdrop
          id={`field ${mapId}`}
          paint={() => fieldPicture(lookup(catalogue.maps, mapId), defended)}
          className="brightness-85 saturate-75"
        />
        <svg
          role="img"
          aria-label={t('report.heatmap')}
          viewBox={`0 0 ${MAP_BOUNDS.width} ${MAP_BOUNDS.height}`}
          className="relative w-full"
        >
          {discs.map(({ x, y, radius, colour, kills, isLabelled }) => (
            <g key={`${x},${y}`} transform={`translate(${x} ${y})`}>
              <circle r={radius} fill={colour} stroke={INK} strokeWidth={3} />
              {isLabelled && (
                <text y={9} textAnchor="middle" fontSize={27} fill={INK}>
                  {kills}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      <figcaption className="ink pt-3 text-center text-lg text-cream">
        <span className="mr-3 text-gold">{t('report.heatmap')}</span>
        {most ? t('report.heatmapKey', { most }) : t('report.noKills')}
      </figcaption>
    </figure>
  );
}
