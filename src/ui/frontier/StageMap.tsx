import { useId, type ReactElement } from 'react';
import { polyline, type Point } from '../../art/kit/paths';
import { paintFrontierLand } from '../../art/worldmap/paintLand';
import type { Reveal, StageNodeView, StageRoadView } from '../../rules/frontier/stageMap';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import { roadBetween } from '../scenery/roadBetween';
import { Roads } from '../scenery/Roads';
import { StageNode } from './StageNode';

/** Keeps scenery from standing behind a node's name plate. */
const PLATE = { drop: 34, halfWidth: 26 };

function pointsOf({ from, to }: StageRoadView): Point[] {
  return roadBetween([from.position.x, from.position.y], [to.position.x, to.position.y]);
}

function groundUnder({ position: { x, y } }: StageNodeView): Point[] {
  return [
    [x, y],
    [x - PLATE.halfWidth, y + PLATE.drop],
    [x + PLATE.halfWidth, y + PLATE.drop],
  ];
}

interface StageMapProps {
  nodes: readonly StageNodeView[];
  roads: readonly StageRoadView[];
  reveal: Reveal | null;
  onSelect: (stageId: string) => void;
}

export function StageMap({ nodes, roads, reveal, onSelect }: StageMapProps): ReactElement {
  const maskId = useId();
  const isNew = ({ from, to, open }: StageRoadView): boolean =>
    open &&
    reveal !== null &&
    (reveal.unlocked.includes(to.id) || (from.id === reveal.stageId && reveal.starsBefore === 0));
  const drawn = roads.filter(isNew).map(pointsOf);
  return (
    <>
      <BakedBackdrop
        id="frontier"
        paint={() =>
          paintFrontierLand({ nodes: nodes.flatMap(groundUnder), roads: roads.map(pointsOf) })
        }
      />
      <svg aria-hidden className="absolute inset-0 size-full">
        <Roads
          roads={roads.map((road) => ({
            points: pointsOf(road),
            look: road.open && !isNew(road) ? 'walked' : 'plain',
          }))}
        />
        <mask id={maskId} maskUnits="userSpaceOnUse">
          {drawn.map((points, index) => (
            <path
              key={index}
              d={polyline(points)}
              pathLength={1}
              fill="none"
              stroke="#fff"
              strokeWidth={11}
              className="road-draws"
            />
          ))}
        </mask>
        <g mask={`url(#${maskId})`}>
          <Roads roads={drawn.map((points) => ({ points, look: 'walked' }))} />
        </g>
      </svg>
      {nodes.map((node) => (
        <StageNode key={node.id} node={node} reveal={reveal} onSelect={() => onSelect(node.id)} />
      ))}
    </>
  );
}
