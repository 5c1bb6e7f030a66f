import { kindAt } from '../../../rules/expedition/battleKinds';
import type { ExpeditionCatalogue } from '../../../rules/expedition/definitions';
import type { Expedition, WorldNodeData } from '../../../rules/expedition/state';
import type { Translator } from '../../../text/translator';

/** The word under a node. A battle goes by its kind. */
export function nodeLabelOf(
  catalogue: ExpeditionCatalogue,
  { name }: Translator,
  run: Expedition,
  node: WorldNodeData,
): string {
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
  return node.node_type === 'battle' ? text.t('run.map.battle', { kind: label }) : label;
}
