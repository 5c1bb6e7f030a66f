import { pickOne, pickWeighted, rollBetween, type Random } from '../core/random';
import type { MapTuning, StopType } from './definitions';
import { nodesAfter, openBeyond, routesFrom } from './graph';
import { required } from './position';
import type { NodeType, WorldEdgeData, WorldGraph, WorldNodeData } from './state';

export const BOSS_DEPTH = 7;
const MID_BOSS_DEPTH = 4;
const VILLAGE_DEPTHS = [2, 3, 4, 5];
const WIDEST = 3;
const MOST_ATTEMPTS = 10_000;
const STOP_TYPES: readonly StopType[] = ['battle', 'item', 'village', 'event'];

/** Even with the most jitter, no two nodes come within 120 units. */
const LAYOUT = {
  columnWidth: 156,
  rowsByWidth: [[180], [85, 275], [18, 180, 342]],
  jitter: { x: 14, y: 18 },
};

/** The size of the map's own space, which holds every node's position. */
export const MAP_SPACE = { width: BOSS_DEPTH * LAYOUT.columnWidth, height: 360 };

const PAYS: Readonly<Record<NodeType, Pick<WorldNodeData, 'reward_profile' | 'flags'>>> = {
  start: { reward_profile: 'none', flags: [] },
  battle: { reward_profile: 'spoils', flags: ['fight'] },
  mid_boss: { reward_profile: 'spoils', flags: ['fight', 'pays_relic'] },
  final_boss: { reward_profile: 'hoard', flags: ['fight', 'ends_chapter'] },
  item: { reward_profile: 'treasure', flags: [] },
  village: { reward_profile: 'none', flags: [] },
  event: { reward_profile: 'none', flags: [] },
};

function rollTypes(tuning: MapTuning, random: Random, depth: number, width: number): NodeType[] {
  if (depth === 0) return ['start'];
  if (depth === BOSS_DEPTH) return ['final_boss'];
  const weights = required(tuning.typeWeights[depth - 1], 'depth');
  const types: NodeType[] = Array.from({ length: width }, () =>
    pickWeighted(random, STOP_TYPES, (type) => weights[type]),
  );
  return depth === MID_BOSS_DEPTH
    ? types.with(rollBetween(random, 0, width - 1), 'mid_boss')
    : types;
}

function placeNodes(random: Random, depth: number, types: readonly NodeType[]): WorldNodeData[] {
  const { columnWidth, rowsByWidth, jitter } = LAYOUT;
  const isEnd = depth === 0 || depth === BOSS_DEPTH;
  return types.map((type, index) => ({
    node_id: `d${depth}_${index}`,
    depth,
    node_type: type,
    position: {
      x: depth * columnWidth + (isEnd ? 0 : rollBetween(random, -jitter.x, jitter.x)),
      y:
        required(rowsByWidth[types.length - 1]?.[index], 'row') +
        rollBetween(random, -jitter.y, jitter.y),
    },
    ...PAYS[type],
  }));
}

/**
 * Walks down both depths at once, joining the pair it stands on. Neither index ever goes back, so
 * no edges cross, and neither skips, so every node is joined.
 */
function joinDepths(
  random: Random,
  from: readonly WorldNodeData[],
  to: readonly WorldNodeData[],
  [left, right]: readonly [number, number] = [0, 0],
): WorldEdgeData[] {
  const edge = {
    from_node_id: required(from[left], 'node').node_id,
    to_node_id: required(to[right], 'node').node_id,
  };
  const steps = (
    [
      [left + 1, right],
      [left, right + 1],
      [left + 1, right + 1],
    ] as const
  ).filter(([a, b]) => a < from.length && b < to.length);
  if (steps.length === 0) return [edge];
  const near = steps.filter(([a, b]) => Math.abs(a - b) <= 1);
  return [edge, ...joinDepths(random, from, to, pickOne(random, near.length > 0 ? near : steps))];
}

function isMidBoss(node: WorldNodeData): boolean {
  return node.node_type === 'mid_boss';
}

function isWorthPlaying(tuning: MapTuning, graph: WorldGraph, depths: WorldNodeData[][]): boolean {
  const villages = graph.nodes.filter((node) => node.node_type === 'village');
  const isMonotonous = (nodes: WorldNodeData[]): boolean =>
    nodes.length === WIDEST && new Set(nodes.map((node) => node.node_type)).size === 1;
  const leadsToVillage = (node: WorldNodeData): boolean =>
    nodesAfter(graph, node.node_id).some((next) => next.node_type === 'village');
  const hasVillageBeyond = (node: WorldNodeData): boolean =>
    openBeyond(graph, node).nodes.some((each) => villages.includes(each));
  if (!graph.nodes.filter(isMidBoss).every(hasVillageBeyond)) return false;
  if (!villages.some((node) => VILLAGE_DEPTHS.includes(node.depth))) return false;
  if (depths.some(isMonotonous) || villages.some(leadsToVillage)) return false;

  const [fewest, most] = tuning.fights;
  return routesFrom(graph, required(graph.nodes[0], 'node')).every((route) => {
    const stops = route.slice(0, -1);
    const fights = stops.filter((node) => node.flags.includes('fight'));
    const events = stops.filter((node) => node.node_type === 'event').length;
    const startsEarly = fights.some((node) => node.depth <= tuning.firstFightBy);
    return (
      startsEarly && fights.length >= fewest && fights.length <= most && events <= tuning.mostEvents
    );
  });
}

/** The shape is rolled once, and its types again and again until every route is a fair one. */
export function generateMap(tuning: MapTuning, random: Random): WorldGraph {
  const widths = Array.from({ length: BOSS_DEPTH + 1 }, () =>
    pickWeighted(random, [1, 2, WIDEST], (width) => tuning.widthWeights[width - 1] ?? 0),
  );
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt += 1) {
    const depths = widths.map((width, depth) =>
      placeNodes(random, depth, rollTypes(tuning, random, depth, width)),
    );
    const edges = depths
      .slice(1)
      .flatMap((nodes, index) => joinDepths(random, required(depths[index], 'depth'), nodes));
    const graph = { nodes: depths.flat(), edges };
    if (isWorthPlaying(tuning, graph, depths)) return graph;
  }
  throw new Error('The map tuning allows no map');
}
