// A run waits on two kinds of duel: a job trial and an event's. Whoever plays them treats both alike.
import type { DuelSetup } from '../duel/definitions';
import type { DuelSummary } from '../duel/duel';
import type { ExpeditionCommand } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { eventDuelSetupOf } from './eventDuels';
import { jobTrialSetupOf } from './jobs';
import type { Expedition } from './state';

export function isAtDuel({ run_state: { pending } }: Expedition): boolean {
  return pending.kind === 'trial' || pending.kind === 'event_duel';
}

export function pendingDuelOf(catalogue: ExpeditionCatalogue, expedition: Expedition): DuelSetup {
  const isEvent = expedition.run_state.pending.kind === 'event_duel';
  return isEvent ? eventDuelSetupOf(catalogue, expedition) : jobTrialSetupOf(catalogue, expedition);
}

/** The command that hands the pending duel's end to the run. */
export function endOfDuel({ run_state }: Expedition, summary: DuelSummary): ExpeditionCommand {
  if (run_state.pending.kind === 'event_duel') return { type: 'finishEventDuel', summary };
  const { won: victory, potions, forging } = summary;
  return { type: 'finishJobTrial', victory, potions, forging };
}
