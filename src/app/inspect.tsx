import { createBrowserInspector } from '@statelyai/inspect';
import type { ReactElement } from 'react';
import { logEvents } from '../flow/eventLog';
import type { RootActor } from '../flow/rootMachine';
import type { Translator } from '../text/translator';
import { InspectorPanel } from '../ui/inspector/InspectorPanel';
import { inspectorUrl } from './inspectorUrl';

/** Enough that an inspector opened late still hears how each actor began. */
const EVENTS_KEPT = 5000;

/** Connects a flow that has not yet started to Stately's inspector, and gives the offline panel. */
export function connectInspector(
  flow: RootActor,
  asked: string,
): (text: Translator) => ReactElement {
  const url = inspectorUrl(asked);
  const inspector = createBrowserInspector({ url, maxDeferredEvents: EVENTS_KEPT });
  inspector.actor(flow, flow.getSnapshot());
  flow.system.inspect(inspector.inspect);
  const log = logEvents(flow);

  // Browsers may block the window that opens by itself, but not one that a click opens.
  function openStately(): void {
    inspector.adapter.targetWindow = window.open(url, 'xstateinspector');
  }

  return (text) => <InspectorPanel flow={flow} log={log} text={text} onOpenStately={openStately} />;
}
