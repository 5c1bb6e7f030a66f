import { BattleTape } from '../../replay/battleTape';
import type { RunLog } from '../../replay/replay';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import { wavesBegun } from '../../rules/battle/endless/waveWindow';
import type { BattleSetup } from '../../rules/battle/setup';
import { createBattle, isTimeStopped } from '../../rules/battle/simulation';
import type { LoggedCommand } from '../../rules/core/commandLog';
import type { FieldCommand } from '../../rules/showdown/commands';
import type { BattleJournal, Checkpoint, EarlierCommands } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';
import { journalStamp, resumeFight, type JournalStamp, type Opening } from '../journal';
import { battleAt, checkpointOf, splicedLog } from './checkpoints';

export interface JournalOptions {
  readonly catalogue: BattleCatalogue;
  readonly rulesHash: string;
  readonly setup: BattleSetup;
  readonly journal: Slot<BattleJournal>;
  /** Takes the commands that checkpoints have outdated. Without it they leave no replay. */
  readonly tape?: Slot<EarlierCommands>;
  /** Whether to carry on from the journal, if it is this battle's. */
  readonly resume: boolean;
}

const WRITE_PERIOD = ticksOf(3);

function replayJournal(battle: Battle, { tick, commands }: BattleJournal): boolean {
  const tape = new BattleTape(battle, { ticks: tick, commands });
  return tape.windTo(tick) && tape.hasGivenAll;
}

/** Opens a battle from its journal, and keeps that journal up with it. */
export class JournalKeeper {
  readonly battle: Battle;
  readonly opening: Opening;
  /** Since the checkpoint, if there is one. */
  commands: LoggedCommand<FieldCommand>[];

  readonly #slot: Slot<BattleJournal>;
  readonly #stamp: JournalStamp;
  readonly #tape: Slot<EarlierCommands> | undefined;
  #checkpoint: Checkpoint | undefined;
  #wavesAtCheckpoint: number;
  #writtenAt = 0;
  #isClosed = false;

  constructor({ catalogue, rulesHash, setup, journal, tape, resume }: JournalOptions) {
    const reading = resume ? journal.read() : ({ status: 'missing' } as const);
    this.#slot = journal;
    this.#tape = tape;
    this.#stamp = journalStamp(rulesHash, setup);
    const create = (): Battle => createBattle(catalogue, setup);
    const { fight, opening } = resumeFight({
      stamp: this.#stamp,
      reading,
      create,
      restore: ({ checkpoint }) => (checkpoint ? battleAt(catalogue, setup, checkpoint) : create()),
      replay: replayJournal,
    });
    this.battle = fight;
    this.opening = opening;
    const kept = opening === 'resumed' && reading.status === 'ok' ? reading.value : undefined;
    this.commands = [...(kept?.commands ?? [])];
    this.#checkpoint = kept?.checkpoint;
    this.#wavesAtCheckpoint = wavesBegun(fight.state);
    if (!kept) tape?.erase();
    this.write();
  }

  get #commandsBefore(): number {
    return this.#checkpoint?.commands_before ?? 0;
  }

  /** Every command of the battle, or why they are not all known. */
  wholeLog(): RunLog<LoggedCommand<FieldCommand>> {
    if (!this.#checkpoint) return this.commands;
    return splicedLog(this.#tape, this.#commandsBefore, this.commands);
  }

  noteCommand(command: FieldCommand): void {
    const sequence = this.#commandsBefore + this.commands.length;
    this.commands.push({ tick: this.battle.state.tick, sequence, command });
    this.write();
  }

  noteTicks(): void {
    const isDue = this.battle.state.tick - this.#writtenAt >= WRITE_PERIOD;
    if (isDue || this.#isCheckpointDue() || isTimeStopped(this.battle)) this.write();
  }

  write(): void {
    if (this.#isClosed) return;
    const { tick, result } = this.battle.state;
    this.#writtenAt = tick;
    // The result is written once, before anyone hears of it, so a mode may then erase the journal.
    this.#isClosed = result !== null;
    if (this.#isCheckpointDue()) this.#takeCheckpoint();
    const checkpoint = this.#checkpoint;
    this.#slot.write({
      ...this.#stamp,
      ...(checkpoint && { checkpoint }),
      tick,
      commands: this.commands,
    });
  }

  /** Writes for the last time. */
  close(): void {
    this.write();
    this.#isClosed = true;
  }

  erase(): void {
    this.#slot.erase();
    this.#tape?.erase();
    this.#isClosed = true;
  }

  /** Any other battle is short enough to replay from its start. */
  #isCheckpointDue(): boolean {
    const { state } = this.battle;
    return state.endless !== undefined && wavesBegun(state) > this.#wavesAtCheckpoint;
  }

  /** The tape is written first, so it is never shorter than a stored checkpoint says. */
  #takeCheckpoint(): void {
    const commands = this.wholeLog();
    if (typeof commands === 'string') this.#tape?.erase();
    else this.#tape?.write({ commands });
    this.#checkpoint = checkpointOf(this.battle, this.#commandsBefore + this.commands.length);
    this.#wavesAtCheckpoint = wavesBegun(this.battle.state);
    this.commands = [];
  }
}
