import { routesFrom } from '../../rules/expedition/graph';
import { downedHeroes } from '../../rules/expedition/party';
import type { NodeType } from '../../rules/expedition/state';
import { WORTH, worthOfRepair, worthOfRest, type Outlook } from './worth';

/** What a node gives a party in good health. Fights pay EXP and gold as well as their reward. */
const NODE_WORTH: Readonly<Record<NodeType, number>> = {
  start: 0,
  battle: 0.5,
  mid_boss: 0.8,
  final_boss: 0,
  item: 0.3,
  village: 0.2,
  event: 0.25,
};

/** Each step further off counts for this share of the one before. */
const FORESIGHT = 0.75;

/** The worth of the best route through a node. A party in need shuns fights and looks for a village. */
export function worthOfNode(outlook: Outlook, nodeId: string): number {
  const { expedition } = outlook;
  const graph = expedition.chapter_state.world_graph;
  const need =
    worthOfRest(outlook, 100) +
    worthOfRepair(outlook, expedition.run_state.core_state.max_health) +
    (WORTH.hero * downedHeroes(expedition).length) / 2;
  const byNeed: Partial<Record<NodeType, number>> = {
    village: need,
    battle: -need / 2,
    mid_boss: -need,
  };
  const routes = graph.nodes
    .filter((node) => node.node_id === nodeId)
    .flatMap((node) => routesFrom(graph, node));
  const worths = routes.map((route) =>
    route.reduceRight(
      (later, { node_type }) =>
        NODE_WORTH[node_type] + (byNeed[node_type] ?? 0) + FORESIGHT * later,
      0,
    ),
  );
  return Math.max(...worths);
}
