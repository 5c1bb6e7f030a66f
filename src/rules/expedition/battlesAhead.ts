import type { BattleSetup } from '../battle/setup';
import { battleSetupOf } from './battles';
import type { ExpeditionCatalogue } from './definitions';
import { applyCommand } from './expedition';
import { openNodes } from './graph';
import type { Expedition } from './state';

/** The battles that one step on the map leads to, or only that of `nodeId`. The party may have yet to march. */
export function battlesAhead(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  nodeId?: string,
): BattleSetup[] {
  const march = applyCommand(catalogue, expedition, { type: 'march' });
  const onMap = march.ok ? march.state : expedition;
  const nodeIds = nodeId ? [nodeId] : openNodes(onMap).map((node) => node.node_id);
  return nodeIds.flatMap((each) => {
    const step = applyCommand(catalogue, onMap, { type: 'chooseNode', nodeId: each });
    const isBattle = step.ok && step.state.run_state.pending.kind === 'battle';
    return isBattle ? [battleSetupOf(catalogue, step.state)] : [];
  });
}
