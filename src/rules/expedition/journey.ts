import { runEnded } from '../run/runEnded';
import { kindAt } from './battleKinds';
import { encounterAt } from './battles';
import type { CommandRules } from './commandRule';
import type { ExpeditionCatalogue } from './definitions';
import { openEvent } from './eventScenes';
import { openNodes } from './graph';
import { enterChapter } from './newExpedition';
import { currentNode, pendingOf } from './position';
import { restAtStop } from './roadRules';
import type { RunEvent } from './runEvents';
import type { Expedition } from './state';
import { openVisit } from './visit';

function arrive(catalogue: ExpeditionCatalogue, draft: Expedition, events: RunEvent[]): void {
  const run = draft.run_state;
  const node = currentNode(draft);
  const visit = openVisit(draft);
  if (!node.flags.includes('fight')) restAtStop(catalogue, draft);
  if (node.flags.includes('fight')) {
    const { id } = encounterAt(catalogue, draft, node);
    run.pending = { kind: 'battle', visit };
    events.push({ type: 'battle_started', node_id: node.node_id, encounter_id: id });
  } else if (node.node_type === 'event') {
    openEvent(catalogue, draft, visit);
  } else if (node.node_type === 'village') {
    run.pending = { kind: 'village', visit, sold: [] };
  } else {
    run.pending = { kind: 'item', visit };
  }
}

function leaveChapter(catalogue: ExpeditionCatalogue, draft: Expedition, events: RunEvent[]): void {
  const run = draft.run_state;
  if (run.endless) {
    run.pending = { kind: 'crossroads' };
    return;
  }
  const next = catalogue.chapters[run.chapter_index + 1];
  if (!next) {
    run.pending = { kind: 'run_result', defeat: null };
    events.push({ type: 'run_cleared', run_id: run.run_id }, runEnded('expedition', run, true));
    return;
  }
  enterChapter(draft, next);
}

export const JOURNEY_RULES: CommandRules<'chooseNode' | 'proceed'> = {
  chooseNode: {
    during: ['route'],
    refusal: (_, expedition, { nodeId }) =>
      openNodes(expedition).some((node) => node.node_id === nodeId) ? null : 'notJoined',
    apply(catalogue, draft, { nodeId }, events) {
      const { run_state: run, chapter_state: chapter } = draft;
      chapter.current_node_id = nodeId;
      chapter.visited_nodes.push(nodeId);
      const node = currentNode(draft);
      const { node_type } = node;
      run.history.route.push({
        chapter_id: chapter.chapter_id,
        node_id: nodeId,
        node_type,
        ...(node_type === 'battle' && { battle_kind: kindAt(catalogue, draft, node) }),
      });
      run.failed_trials = [];
      run.job_won_here = false;
      events.push({ type: 'world_node_selected', node_id: nodeId, node_type });
      arrive(catalogue, draft, events);
    },
  },
  proceed: {
    during: ['node_result', 'chapter_result'],
    apply(catalogue, draft, _, events) {
      const pending = pendingOf(draft, 'node_result', 'chapter_result');
      draft.run_state.spare_potion = null;
      if (pending.kind === 'chapter_result') {
        leaveChapter(catalogue, draft, events);
      } else if (pending.result.next_state === 'world_map') {
        draft.run_state.pending = { kind: 'route' };
      } else {
        draft.chapter_state.is_chapter_cleared = true;
        draft.run_state.pending = { kind: 'chapter_result' };
        events.push({ type: 'chapter_cleared', chapter_id: draft.chapter_state.chapter_id });
      }
    },
  },
};
