import type { RunEvent } from '../rules/expedition/runEvents';

export type FlowEventName = RunEvent['type'];

/** A table and not a list, so that the compiler finds an event that is missing. */
const FLOW_EVENTS: Readonly<Record<FlowEventName, true>> = {
  run_started: true,
  world_node_selected: true,
  battle_started: true,
  battle_finished: true,
  world_node_resolved: true,
  trial_finished: true,
  job_chosen: true,
  chapter_cleared: true,
  run_failed: true,
  run_cleared: true,
  run_ended: true,
  endless_started: true,
  endless_ended: true,
};

/** What the modes emit, and the root emits again. */
export const FLOW_EVENT_NAMES = Object.keys(FLOW_EVENTS) as FlowEventName[];

export function isFlowEvent(type: string): boolean {
  return Object.hasOwn(FLOW_EVENTS, type);
}
