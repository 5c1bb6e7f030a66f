import * as z from 'zod/mini';
import { ticksOf } from '../rules/battle/clock';
import type { LoggedCommand } from '../rules/core/commandLog';
import type { FieldCommand } from '../rules/showdown/commands';
import { battleCommandSchema } from './battleCommandSchema';
import { count, integer } from './fields';
import type { SaveFormat } from './slot';

/** A battle in progress. Replaying its commands up to its tick brings the battle back. */
export interface BattleJournal {
  readonly rules_hash: string;
  /** Tells this battle from any other. */
  readonly setup_hash: string;
  readonly tick: number;
  readonly commands: readonly LoggedCommand<FieldCommand>[];
}

/** Far longer than a page is left on show, waiting for a battle's first wave. */
export const LONGEST_WAIT_HOURS = 72;

/** Replaying a later tick than this would hang the page. */
const LATEST_TICK = ticksOf(LONGEST_WAIT_HOURS * 60 * 60);

const tick = count.check(z.lte(LATEST_TICK, { abort: true }));

const schema: z.ZodMiniType<BattleJournal> = z.object({
  rules_hash: z.string(),
  setup_hash: z.string(),
  tick,
  commands: z.array(z.object({ tick, sequence: integer, command: battleCommandSchema })),
});

export const EXPEDITION_JOURNAL: SaveFormat<BattleJournal> = {
  store: 'journal',
  version: 1,
  schema,
};

export const FRONTIER_JOURNAL: SaveFormat<BattleJournal> = {
  ...EXPEDITION_JOURNAL,
  store: 'frontierJournal',
};
