import type { KindId } from '../../../rules/battle/kinds/battleKind';
import { streamOf } from '../../../rules/core/random';
import { kindAt } from '../../../rules/expedition/battleKinds';
import type { ExpeditionCatalogue } from '../../../rules/expedition/definitions';
import type { Expedition, RouteStep } from '../../../rules/expedition/state';
import { generateMap } from '../../../rules/expedition/worldMap';

/** The run as it left a chapter. Only the latest map is stored, so the others are drawn from the seed again. */
function leaving(catalogue: ExpeditionCatalogue, run: Expedition, chapterId: string): Expedition {
  if (chapterId === run.chapter_state.chapter_id) return run;
  const { seed, history } = run.run_state;
  const chapter_index = catalogue.chapters.findIndex(({ id }) => id === chapterId);
  const random = streamOf(seed, 'map', chapter_index);
  const visited_nodes = history.route
    .filter((step) => step.chapter_id === chapterId)
    .map((step) => step.node_id);
  return {
    run_state: { ...run.run_state, chapter_index },
    chapter_state: {
      chapter_id: chapterId,
      world_graph: generateMap(catalogue.expeditionTuning.map, random),
      current_node_id: visited_nodes.at(-1) ?? null,
      visited_nodes,
      is_chapter_cleared: true,
    },
  };
}

/** The kind of each ordinary battle on the route, but for a chapter whose map an earlier release drew otherwise. */
export function routeKindsOf(
  catalogue: ExpeditionCatalogue,
  run: Expedition,
): Map<RouteStep, KindId> {
  const { route } = run.run_state.history;
  const kinds = new Map<RouteStep, KindId>();
  for (const chapterId of new Set(route.map((step) => step.chapter_id))) {
    const then = leaving(catalogue, run, chapterId);
    const { nodes } = then.chapter_state.world_graph;
    const stops = route
      .filter((step) => step.chapter_id === chapterId)
      .map((step) => ({ step, node: nodes.find((node) => node.node_id === step.node_id) }));
    if (stops.some(({ step, node }) => node?.node_type !== step.node_type)) continue;
    for (const { step, node } of stops) {
      if (node?.node_type === 'battle') kinds.set(step, kindAt(catalogue, then, node));
    }
  }
  return kinds;
}
