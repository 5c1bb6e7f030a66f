import { kindAt } from '../../../rules/expedition/battleKinds';
import { bossEncounterOf } from '../../../rules/expedition/bossBattles';
import type { ExpeditionCatalogue } from '../../../rules/expedition/definitions';
import { wagerAt } from '../../../rules/expedition/enemyScale';
import { routesFrom } from '../../../rules/expedition/graph';
import type { Expedition, WorldNodeData } from '../../../rules/expedition/state';
import type { Translator } from '../../../text/translator';

/** The word under a node. A battle goes by its kind, and a boss by its name. */
export function nodeLabelOf(
  catalogue: ExpeditionCatalogue,
  { name }: Translator,
  run: Expedition,
  node: WorldNodeData,
): string {
  if (node.node_type === 'mid_boss' || node.node_type === 'final_boss') {
    return name('enemy', bossEncounterOf(catalogue, run, node.node_type).boss);
  }
  return node.node_type === 'battle'
    ? name('battleKind', kindAt(catalogue, run, node))
    : name('nodeType', node.node_type);
}

/** A node's name in full, such as "Battle: Escort". */
export function nodeTitleOf(
  catalogue: ExpeditionCatalogue,
  text: Translator,
  run: Expedition,
  node: WorldNodeData,
): string {
  const label = nodeLabelOf(catalogue, text, run, node);
  if (node.node_type === 'battle') return text.t('run.map.battle', { kind: label });
  if (wagerAt(catalogue, run, node)) return text.t('run.map.deadly', { name: label });
  return node.flags.includes('fight')
    ? `${text.name('nodeType', node.node_type)}: ${label}`
    : label;
}

/** What the bar says of the picked node: a warning, if it is a deadly mid-boss or leads only to one. */
export function pickedHintOf(
  catalogue: ExpeditionCatalogue,
  text: Translator,
  run: Expedition,
  node: WorldNodeData,
): string {
  const graph = run.chapter_state.world_graph;
  const deadly = graph.nodes.find((each) => wagerAt(catalogue, run, each));
  if (deadly?.node_id === node.node_id) return nodeTitleOf(catalogue, text, run, node);
  const isBound =
    deadly !== undefined &&
    deadly.depth > node.depth &&
    routesFrom(graph, node).every((route) => route.includes(deadly));
  return isBound
    ? text.t('run.map.commits', { name: nodeLabelOf(catalogue, text, run, deadly) })
    : text.t('run.map.next', { name: nodeLabelOf(catalogue, text, run, node) });
}
