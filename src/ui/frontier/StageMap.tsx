import { useId, type CSSProperties, type ReactElement } from 'react';
import { SCREEN } from '../../art/kit/drawing';
import { polyline, type Point } from '../../art/kit/paths';
import { paintFrontierLand } from '../../art/worldmap/paintLand';
import type { Reveal, StageNodeView, StageRoadView } from '../../rules/frontier/stageMap';
import { useFrame } from '../kit/frame';
import { BakedBackdrop } from '../scenery/BakedBackdrop';
import { roadBetween } from '../scenery/roadBetween';
import { Roads } from '../scenery/Roads';
import { mapLayoutOf, stagePointOf } from './mapLayout';
import { StageNode } from './StageNode';

/** Keeps scenery from standing behind a node's name plate. */
const PLATE = { drop: 34, halfWidth: 26 };

function groundUnder([x, y]: Point): Point[] {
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
  const layout = mapLayoutOf(useFrame());
  const pointOf = ({ id }: { id: string }): Point => stagePointOf(layout, id);
  const pointsOf = ({ from, to }: StageRoadView): Point[] =>
    roadBetween(pointOf(from), pointOf(to));

  function placeOf(node: StageNodeView): CSSProperties {
    const [x, y] = pointOf(node);
    return { left: `${(100 * x) / SCREEN.width}%`, top: `${(100 * y) / layout.height}%` };
  }

  const isNew = ({ from, to, open }: StageRoadView): boolean =>
    open &&
    reveal !== null &&
    (reveal.unlocked.includes(to.id) || (from.id === reveal.stageId && reveal.starsBefore === 0));
  const drawn = roads.filter(isNew).map(pointsOf);
  return (
    <>
      <BakedBackdrop
        id={`frontier ${JSON.stringify(layout)}`}
        className="*:object-fill!"
        paint={() =>
          paintFrontierLand(
            { nodes: nodes.map(pointOf).flatMap(groundUnder), roads: roads.map(pointsOf) },
            layout.height,
          )
        }
      />
      <svg
        aria-hidden
        viewBox={`0 0 ${SCREEN.width} ${layout.height}`}
        preserveAspectRatio="none"
        className="absolute inset-0 size-full"
      >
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
        <div key={node.id} className="absolute -translate-1/2" style={placeOf(node)}>
          <StageNode node={node} reveal={reveal} onSelect={() => onSelect(node.id)} />
        </div>
      ))}
    </>
  );
}
