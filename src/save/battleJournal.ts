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
  /** Only once there is a checkpoint to resume from: how many commands came before `commands`. */
  readonly commands_before?: number;
  readonly tick: number;
  readonly commands: readonly LoggedCommand<FieldCommand>[];
}

/** Far longer than a page is left on show, waiting for a battle's first wave. */
export const LONGEST_WAIT_HOURS = 72;

/** Replaying a later tick than this would hang the page. */
const LATEST_TICK = ticksOf(LONGEST_WAIT_HOURS * 60 * 60);

const tick = count.check(z.lte(LATEST_TICK, { abort: true }));

const commands = z.array(z.object({ tick, sequence: integer, command: battleCommandSchema }));

const schema: z.ZodMiniType<BattleJournal> = z.object({
  rules_hash: z.string(),
  setup_hash: z.string(),
  commands_before: z.exactOptional(count),
  tick,
  commands,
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

/** The commands that an endless battle's journal has let go of. Only the replay needs them. */
export type EarlierCommands = Pick<BattleJournal, 'commands'>;

export const FRONTIER_TAPE: SaveFormat<EarlierCommands> = {
  store: 'frontierTape',
  version: 1,
  schema: z.object({ commands }),
};

/** An endless battle as it stood a moment ago. It is apart, so that a command need not write it. */
export interface Checkpoint {
  readonly snapshot: string;
  readonly checksum: string;
  /** How many commands had been given by then. */
  readonly commands_given: number;
}

export const FRONTIER_CHECKPOINT: SaveFormat<Checkpoint> = {
  store: 'frontierCheckpoint',
  version: 1,
  schema: z.object({ snapshot: z.string(), checksum: z.string(), commands_given: count }),
};
