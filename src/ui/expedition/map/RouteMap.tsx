import { useState, type ReactElement } from 'react';
import type { Point } from '../../../art/kit/paths';
import { paintLand } from '../../../art/worldmap/paintLand';
import { sumOf } from '../../../rules/core/numbers';
import { rollBetween, streamOf } from '../../../rules/core/random';
import { isTravelled, openBeyond, statusOfNode } from '../../../rules/expedition/graph';
import { chapterOf, currentNode, required } from '../../../rules/expedition/position';
import type { Expedition, WorldEdgeData, WorldNodeData } from '../../../rules/expedition/state';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { BakedBackdrop } from '../../scenery/BakedBackdrop';
import { roadBetween } from '../../scenery/roadBetween';
import { Roads, type RoadLook } from '../../scenery/Roads';
import { MapNode } from './MapNode';
import { projectMap, type Projection } from './projection';

const LANDSCAPES = 1_000_000;

/** On a phone the medals are larger than the land's scale would have them. */
const SMALLEST_MEDAL_SCALE = 0.72;

interface ProjectedProps {
  run: Expedition;
  projection: Projection;
}

function roadOf(
  { chapter_state }: Expedition,
  { onLand }: Projection,
  edge: WorldEdgeData,
): Point[] {
  const endAt = (id: string): Point =>
    onLand(
      required(
        chapter_state.world_graph.nodes.find((node) => node.node_id === id),
        'node',
      ),
    );
  return roadBetween(endAt(edge.from_node_id), endAt(edge.to_node_id));
}

function Land({ run, projection }: ProjectedProps): ReactElement {
  const catalogue = useCatalogue();
  const { seed, chapter_index } = run.run_state;
  const { nodes, edges } = run.chapter_state.world_graph;
  const { land, onLand } = projection;
  return (
    <BakedBackdrop
      id={`land ${chapter_index} ${seed} ${land.width}x${land.height}`}
      className="*:object-fill!"
      paint={() =>
        paintLand(
          chapterOf(catalogue, run).land,
          rollBetween(streamOf(seed, 'landscape', chapter_index), 1, LANDSCAPES),
          { nodes: nodes.map(onLand), roads: edges.map((edge) => roadOf(run, projection, edge)) },
          land,
        )
      }
    />
  );
}

function DepthTabs({ run, projection }: ProjectedProps): ReactElement {
  const { t } = useText();
  const { nodes } = run.chapter_state.world_graph;
  const here = currentNode(run).depth;
  return (
    <div aria-hidden className="compact:not-tall:hidden">
      {[...new Set(nodes.map((node) => node.depth))].map((depth) => {
        const column = nodes.filter((node) => node.depth === depth);
        return (
          <span
            key={depth}
            data-tone={depth === here ? 'gold' : 'stone'}
            className="btn ink absolute bottom-17 h-10 w-12 -translate-x-1/2 pb-2.5! text-[17px] compact:bottom-13 compact:h-8 compact:min-h-0! compact:text-sm!"
            style={{ left: sumOf(column, (node) => projection.inFrame(node).left) / column.length }}
          >
            {t('run.map.depth', { depth })}
          </span>
        );
      })}
    </div>
  );
}

interface RouteMapProps {
  run: Expedition;
  picked: WorldNodeData | null;
  onPress: (node: WorldNodeData, byKey: boolean) => void;
}

/** The chapter's land, roads and nodes. What lies beyond the node being considered is lit. */
export function RouteMap({ run, picked, onPress }: RouteMapProps): ReactElement {
  const { t } = useText();
  const [pointed, setPointed] = useState<WorldNodeData | null>(null);
  const { world_graph: graph, current_node_id: hereId } = run.chapter_state;
  const projection = projectMap(graph.nodes, useFrame());
  const { land, zoom } = projection;
  const considered = [pointed, picked].find(
    (node) => node && ['open', 'ahead'].includes(statusOfNode(run, node)),
  );
  const lit = considered ? openBeyond(graph, considered) : { nodes: [], edges: [] };

  function lookOf(edge: WorldEdgeData): RoadLook {
    if (isTravelled(run, edge)) return 'walked';
    if (edge.from_node_id === hereId)
      return edge.to_node_id === considered?.node_id ? 'lit' : 'open';
    return lit.edges.includes(edge) ? 'lit' : 'plain';
  }

  return (
    <>
      <Land run={run} projection={projection} />
      <svg
        aria-hidden
        viewBox={`0 0 ${land.width} ${land.height}`}
        preserveAspectRatio="none"
        className="absolute inset-0 size-full"
      >
        <Roads
          roads={graph.edges.map((edge) => ({
            points: roadOf(run, projection, edge),
            look: lookOf(edge),
          }))}
        />
      </svg>
      <div role="group" aria-label={t('run.map.title')}>
        {graph.nodes.map((node) => (
          <MapNode
            key={node.node_id}
            run={run}
            node={node}
            place={projection.inFrame(node)}
            scale={Math.max(SMALLEST_MEDAL_SCALE, zoom)}
            isPicked={node.node_id === picked?.node_id}
            isLit={lit.nodes.includes(node)}
            onPress={(byKey) => onPress(node, byKey)}
            onPointed={(isPointed) => setPointed(isPointed ? node : null)}
          />
        ))}
      </div>
      <DepthTabs run={run} projection={projection} />
    </>
  );
}
