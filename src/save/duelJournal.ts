import * as z from 'zod/mini';
import type { LoggedCommand } from '../rules/core/commandLog';
import type { DuelCommand } from '../rules/duel/state';
import { integer } from './fields';
import type { SaveFormat } from './slot';

/** Trials and an Expedition can each be in mid-duel at once, so each has a journal of its own. */
export type DuelStore = 'trialsDuel' | 'jobDuel';

export interface DuelJournal {
  readonly rules_hash: string;
  readonly seed: string;
  /** Tells which duel the commands belong to. The duel's setup comes from the run's own save. */
  readonly setup_hash: string;
  readonly commands: readonly LoggedCommand<DuelCommand>[];
}

export const duelCommandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('play'), cardId: integer, targetId: z.optional(integer) }),
  z.object({ type: z.literal('choose'), cardId: integer }),
  z.object({ type: z.literal('usePotion'), pocket: integer, targetId: z.optional(integer) }),
  z.object({ type: z.literal('endTurn') }),
  z.object({ type: z.literal('concede') }),
]);

const schema = z.object({
  rules_hash: z.string(),
  seed: z.string(),
  setup_hash: z.string(),
  commands: z.array(z.object({ tick: integer, sequence: integer, command: duelCommandSchema })),
});

export function duelJournalFormat(store: DuelStore): SaveFormat<DuelJournal> {
  return { store, version: 1, schema };
}
