import type { DefeatReason } from '../battle/events';
import type { BattleSummary } from '../battle/summary';
import type { RunEnded } from '../run/runEnded';
import type { NodeResolutionResult, NodeType } from './state';

interface RunEventFields {
  run_started: { run_id: string; chapter_id: string };
  world_node_selected: { node_id: string; node_type: NodeType };
  battle_started: { node_id: string; encounter_id: string };
  battle_finished: { node_id: string; victory: boolean; summary: BattleSummary };
  world_node_resolved: { node_id: string; result: NodeResolutionResult };
  chapter_cleared: { chapter_id: string };
  run_failed: { reason: DefeatReason; chapter_id: string; node_id: string };
  run_cleared: { run_id: string };
  endless_started: { run_id: string };
  /** `depth` counts the chapters cleared since the victory. */
  endless_ended: { run_id: string; reason: DefeatReason; depth: number };
  trial_finished: { hero_id: string; victory: boolean };
  job_chosen: { hero_id: string; job_id: string };
}

export type RunEvent =
  | RunEnded
  | {
      [Type in keyof RunEventFields]: Readonly<{ type: Type } & RunEventFields[Type]>;
    }[keyof RunEventFields];
