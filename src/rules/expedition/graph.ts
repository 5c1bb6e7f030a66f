import type { Expedition, WorldEdgeData, WorldGraph, WorldNodeData } from './state';

export function nodesAfter(graph: WorldGraph, nodeId: string | null): WorldNodeData[] {
  const exits = graph.edges.filter((edge) => edge.from_node_id === nodeId);
  return graph.nodes.filter((node) => exits.some((edge) => edge.to_node_id === node.node_id));
}

/** The nodes that can be chosen next. */
export function openNodes({ chapter_state }: Expedition): WorldNodeData[] {
  return nodesAfter(chapter_state.world_graph, chapter_state.current_node_id);
}

/** Every way from a node to the final boss, both included. */
export function routesFrom(graph: WorldGraph, node: WorldNodeData): WorldNodeData[][] {
  const next = nodesAfter(graph, node.node_id);
  if (next.length === 0) return [[node]];
  return next.flatMap((each) => routesFrom(graph, each)).map((route) => [node, ...route]);
}

/** The part of the map that choosing a node leaves open, that node included. */
export function openBeyond(graph: WorldGraph, node: WorldNodeData): WorldGraph {
  const ids = new Set(routesFrom(graph, node).flatMap((route) => route.map((on) => on.node_id)));
  return {
    nodes: graph.nodes.filter((each) => ids.has(each.node_id)),
    edges: graph.edges.filter((edge) => ids.has(edge.from_node_id)),
  };
}

export type NodeStatus = 'current' | 'visited' | 'open' | 'ahead' | 'missed';

export function statusOfNode(expedition: Expedition, node: WorldNodeData): NodeStatus {
  const { world_graph, current_node_id, visited_nodes } = expedition.chapter_state;
  const isIt = (other: WorldNodeData): boolean => other.node_id === node.node_id;
  if (node.node_id === current_node_id) return 'current';
  if (visited_nodes.includes(node.node_id)) return 'visited';
  const open = openNodes(expedition);
  if (open.some(isIt)) return 'open';
  return open.some((next) => openBeyond(world_graph, next).nodes.some(isIt)) ? 'ahead' : 'missed';
}

export function isTravelled({ chapter_state }: Expedition, edge: WorldEdgeData): boolean {
  return [edge.from_node_id, edge.to_node_id].every((id) =>
    chapter_state.visited_nodes.includes(id),
  );
}
