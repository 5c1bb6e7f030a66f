import { CATALOGUE } from '../../src/content/catalogue';
import type { EventChoice } from '../../src/rules/expedition/eventDefinitions';
import { heroesOf } from '../../src/rules/expedition/party';
import { pendingOf } from '../../src/rules/expedition/position';
import type { Expedition } from '../../src/rules/expedition/state';
import { edited } from './expedition';

/** A run that stands at an event, with this one in its place. */
export function atEventOf(eventId: string, run: Expedition): Expedition {
  return edited(run, (copy) => {
    copy.run_state.pending = { ...pendingOf(copy, 'event'), event_id: eventId };
  });
}

/** Gives the run the past and the key that a choice of its event asks for. */
export function openTo(run: Expedition, { after, keys }: EventChoice): void {
  const { sequelTo } = CATALOGUE.events[pendingOf(run, 'event').event_id]!;
  if (sequelTo && after) {
    run.run_state.event_memories = [{ event_id: sequelTo, choice_id: after[0]!, step: 0 }];
  }
  const hero = heroesOf(run)[0]!;
  const key = keys?.[0];
  if (key?.kind === 'race') hero.race_id = key.id;
  if (key?.kind === 'job') hero.job_id = key.id;
  if (key?.kind === 'trait') hero.traits = [key.id];
  if (key?.kind === 'module') run.run_state.modules = [{ module_id: key.id, level: 1 }];
}
