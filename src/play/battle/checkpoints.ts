import type { RunLog } from '../../replay/replay';
import type { Battle } from '../../rules/battle/battle';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { BattleSetup } from '../../rules/battle/setup';
import { restoreBattle, snapshotOf } from '../../rules/battle/snapshot';
import type { LoggedCommand } from '../../rules/core/commandLog';
import { checksumOf } from '../../rules/core/hash';
import type { FieldCommand } from '../../rules/showdown/commands';
import type { Checkpoint, EarlierCommands } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';

/** A battle with more commands than this keeps no replay. */
export const MOST_TAPED_COMMANDS = 3000;

/** What keeps the journal of an endless battle short. */
export interface CheckpointSlots {
  readonly checkpoint: Slot<Checkpoint>;
  readonly tape: Slot<EarlierCommands>;
}

export function checkpointOf(battle: Battle, commands_given: number): Checkpoint {
  const snapshot = snapshotOf(battle);
  return { snapshot, checksum: checksumOf(snapshot), commands_given };
}

/** `null` if the snapshot is not as it was written. */
export function battleAt(
  catalogue: BattleCatalogue,
  setup: BattleSetup,
  { snapshot, checksum }: Checkpoint,
): Battle | null {
  if (checksumOf(snapshot) !== checksum) return null;
  try {
    return restoreBattle(catalogue, setup, snapshot);
  } catch {
    // An edited file can match its checksum and still hold no battle.
    return null;
  }
}

/** A battle's commands from its start: the first `before` of the tape, and then `since`. */
export function splicedLog(
  tape: Slot<EarlierCommands>,
  before: number,
  since: readonly LoggedCommand<FieldCommand>[],
): RunLog<LoggedCommand<FieldCommand>> {
  if (before + since.length > MOST_TAPED_COMMANDS) return 'too_long';
  if (before === 0) return since;
  const reading = tape.read();
  if (reading.status !== 'ok' || reading.value.commands.length < before) return 'not_kept';
  return [...reading.value.commands.slice(0, before), ...since];
}
