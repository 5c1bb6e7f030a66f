import { createBrowserInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { RootActor } from '../flow/rootMachine';
import { describeFlow } from './inspectorMessages';

/** How much of the past an inspector is told when it is opened late or reloaded. */
const RECENT_MESSAGES = 500;

/** The messages from which an inspector can catch up: the recent ones, and each actor's state. */
function createBacklog(): {
  add: (message: StatelyInspectionEvent) => void;
  all: () => StatelyInspectionEvent[];
} {
  const recent: StatelyInspectionEvent[] = [];
  const older = new Map<string, StatelyInspectionEvent>();
  return {
    add(message) {
      recent.push(message);
      const oldest = recent.length > RECENT_MESSAGES ? recent.shift() : undefined;
      if (oldest && oldest.type !== '@xstate.event') {
        older.set(`${oldest.type} ${oldest.sessionId}`, oldest);
      }
    },
    all: () => [...older.values(), ...recent],
  };
}

/** Opens the inspector's page and feeds it the flow. The returned function opens the page again. */
export function connectToStately(flow: RootActor, url: string, host: Window = window): () => void {
  const { adapter } = createBrowserInspector({
    url,
    window: host,
    serialize: (message) => message,
    // The library's backlog forgets the oldest first, and those are what define the actors.
    maxDeferredEvents: 0,
  });
  const backlog = createBacklog();

  describeFlow(flow, (message) => {
    backlog.add(message);
    adapter.send(message);
  });
  host.addEventListener('message', ({ data }: MessageEvent<{ type?: unknown } | null>) => {
    if (data?.type !== '@statelyai.connected') return;
    for (const message of backlog.all()) adapter.send(message);
  });

  return () => {
    adapter.targetWindow = host.open(url, 'xstateinspector');
  };
}
