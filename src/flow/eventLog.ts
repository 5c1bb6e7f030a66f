import type { AnyActorRef } from 'xstate';
import { createSignal } from '../rules/core/signal';
import type { DiskChange } from '../save/disk';
import { isBackup } from '../save/files';
import { actorName, eventLabel } from './chart';
import { isFlowEvent } from './flowEvents';
import type { RootActor } from './rootMachine';

const LENGTH = 100;

/** XState's own housekeeping, which says nothing about the game. */
const HOUSEKEEPING = /^xstate\.(init|stop|promise)/;

type FileOutcome = 'stored' | 'not_stored' | 'erased' | 'not_erased';

export interface LogEntry {
  serial: number;
  kind: 'received' | 'emitted' | FileOutcome;
  /** Of an event or a file. */
  name: string;
}

export interface EventLog {
  /** Newest first. */
  get: () => readonly LogEntry[];
  subscribe: (listener: () => void) => () => void;
}

function outcomeOf({ isRemoval, isAccepted }: DiskChange): FileOutcome {
  if (isRemoval) return isAccepted ? 'erased' : 'not_erased';
  return isAccepted ? 'stored' : 'not_stored';
}

/** Follows what the flow and its children receive and emit, and what becomes of each stored file. */
export function logEvents(flow: RootActor): EventLog {
  const changed = createSignal();
  const outcomesSinceEvent = new Map<string, FileOutcome>();
  let entries: LogEntry[] = [];

  function add(kind: LogEntry['kind'], name: string): void {
    const serial = (entries[0]?.serial ?? 0) + 1;
    entries = [{ serial, kind, name }, ...entries].slice(0, LENGTH);
    changed.raise();
  }

  flow.on('*', ({ type }) => add('emitted', type));
  flow.system.inspect((seen) => {
    if (seen.type !== '@xstate.event') return;
    const { type } = seen.event;
    if (isFlowEvent(type) || HOUSEKEEPING.test(type)) return;
    outcomesSinceEvent.clear();
    const label = eventLabel(type);
    const sender = seen.sourceRef as AnyActorRef | undefined;
    // A bare `done` or `error` would not say whose.
    add('received', label !== type && sender ? `${label} (${actorName(sender)})` : label);
  });
  flow.getSnapshot().context.storage.onDiskChange((change) => {
    const outcome = outcomeOf(change);
    // A fight's journal and a refused save are written over and over, and would flood the log.
    if (isBackup(change.file) || outcomesSinceEvent.get(change.file) === outcome) return;
    outcomesSinceEvent.set(change.file, outcome);
    add(outcome, change.file);
  });

  return { get: () => entries, subscribe: changed.listen };
}
