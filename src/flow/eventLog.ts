import { createSignal } from '../rules/core/signal';
import { eventLabel, isSaveAction } from './chart';
import type { RootActor } from './rootMachine';

const LENGTH = 50;

export interface LogEntry {
  serial: number;
  kind: 'received' | 'emitted' | 'saved';
  name: string;
}

export interface EventLog {
  /** Newest first. */
  get: () => readonly LogEntry[];
  subscribe: (listener: () => void) => () => void;
}

/** Follows what the flow and its children receive, emit and save. */
export function logEvents(flow: RootActor): EventLog {
  const changed = createSignal();
  let entries: LogEntry[] = [];

  function add(kind: LogEntry['kind'], name: string): void {
    const serial = (entries[0]?.serial ?? 0) + 1;
    entries = [{ serial, kind, name }, ...entries].slice(0, LENGTH);
    changed.raise();
  }

  flow.on('*', ({ type }) => add('emitted', type));
  flow.system.inspect((seen) => {
    if (seen.type === '@xstate.action' && isSaveAction(seen.action.type)) {
      add('saved', seen.action.type);
    }
    if (seen.type === '@xstate.event' && seen.event.type !== 'mode_emitted') {
      add('received', eventLabel(seen.event.type));
    }
  });

  return { get: () => entries, subscribe: changed.listen };
}
