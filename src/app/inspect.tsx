import type { ReactElement } from 'react';
import { logEvents } from '../flow/eventLog';
import type { RootActor } from '../flow/rootMachine';
import type { Translator } from '../text/translator';
import { InspectorPanel } from '../ui/inspector/InspectorPanel';
import { connectToStately } from './inspectorConnection';
import { inspectorUrl } from './inspectorUrl';

/** Connects a flow that has not yet started to Stately's inspector, and gives the offline panel. */
export function connectInspector(
  flow: RootActor,
  asked: string,
): (text: Translator) => ReactElement {
  // Browsers may block the window that opens by itself, but not one that a click opens.
  const openStately = connectToStately(flow, inspectorUrl(asked));
  const log = logEvents(flow);
  return (text) => <InspectorPanel flow={flow} log={log} text={text} onOpenStately={openStately} />;
}
