import type { ExpeditionCatalogue } from './definitions';
import type { EventDef } from './eventDefinitions';
import type { Expedition, Scene } from './state';

function sequelOf(catalogue: ExpeditionCatalogue, eventId: string): EventDef | undefined {
  return Object.values(catalogue.events).find(({ sequelTo }) => sequelTo === eventId);
}

/** Whether a scene will have a sequel. A party that went round the event left nothing to recall. */
export function isRemembered(
  catalogue: ExpeditionCatalogue,
  { event_id, choice_id }: Scene,
): boolean {
  const wasOwnChoice = catalogue.events[event_id]?.choices.some(({ id }) => id === choice_id);
  return Boolean(wasOwnChoice && sequelOf(catalogue, event_id));
}

/** The choice that a sequel recalls. */
export function recalledChoice(
  { run_state }: Expedition,
  { sequelTo }: EventDef,
): string | undefined {
  return run_state.event_memories.find(({ event_id }) => event_id === sequelTo)?.choice_id;
}

/** The oldest sequel that is due once the run has visited so many nodes. */
export function dueSequel(
  catalogue: ExpeditionCatalogue,
  { run_state: run }: Expedition,
  steps: number,
): EventDef | undefined {
  return run.event_memories
    .filter(({ step }) => steps - step >= catalogue.expeditionTuning.events.sequelAfter)
    .flatMap(({ event_id }) => sequelOf(catalogue, event_id) ?? [])
    .find(({ id }) => !run.seen_events.includes(id));
}
