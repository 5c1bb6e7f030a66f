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
import type { BattleJournal } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';
import { journalStamp, resumeFight, type JournalStamp, type Opening } from '../journal';
import { battleAt, checkpointOf, splicedLog, type CheckpointSlots } from './checkpoints';

export interface JournalOptions {
  readonly catalogue: BattleCatalogue;
  readonly rulesHash: string;
  readonly setup: BattleSetup;
  readonly journal: Slot<BattleJournal>;
  /** Without these, the battle is replayed from its start however long it is. */
  readonly checkpoints?: CheckpointSlots;
  /** Whether to carry on from the journal, if it is this battle's. */
  readonly resume: boolean;
}

const WRITE_PERIOD = ticksOf(3);

function replayJournal(battle: Battle, { tick, commands }: BattleJournal, given: number): boolean {
  const rest = given > 0 ? commands.filter(({ sequence }) => sequence >= given) : commands;
  const tape = new BattleTape(battle, { ticks: tick, commands: rest });
  return tape.windTo(tick) && tape.hasGivenAll;
}

/** Opens a battle from its journal, and keeps that journal up with it. */
export class JournalKeeper {
  readonly battle: Battle;
  readonly opening: Opening;
  /** All of them, or with checkpoints those of the latest wave. */
  commands: LoggedCommand<FieldCommand>[];

  readonly #slot: Slot<BattleJournal>;
  readonly #checkpoints: CheckpointSlots | undefined;
  readonly #stamp: JournalStamp;
  #commandsBefore: number | undefined;
  #tapedWave: number;
  #checkpointAt: number;
  #writtenAt = 0;
  #isClosed = false;

  constructor({ catalogue, rulesHash, setup, journal, checkpoints, resume }: JournalOptions) {
    const reading = resume ? journal.read() : ({ status: 'missing' } as const);
    this.#slot = journal;
    this.#checkpoints = checkpoints;
    this.#stamp = journalStamp(rulesHash, setup);
    const create = (): Battle => createBattle(catalogue, setup);
    let given = 0;
    const { fight, opening } = resumeFight({
      stamp: this.#stamp,
      reading,
      create,
      restore({ commands_before }) {
        if (commands_before === undefined) return create();
        const stored = checkpoints?.checkpoint.read();
        if (stored?.status !== 'ok' || stored.value.commands_given < commands_before) return null;
        given = stored.value.commands_given;
        return battleAt(catalogue, setup, stored.value);
      },
      replay: (battle, kept) => replayJournal(battle, kept, given),
    });
    this.battle = fight;
    this.opening = opening;
    const kept = opening === 'resumed' && reading.status === 'ok' ? reading.value : undefined;
    this.commands = [...(kept?.commands ?? [])];
    this.#commandsBefore = kept?.commands_before;
    // Storage can have taken a checkpoint, and refused the journal that led up to it.
    if (kept && given > this.#commandsGiven()) this.#forgetCommands(given);
    this.#tapedWave = wavesBegun(fight.state);
    this.#checkpointAt = fight.state.tick;
    if (!kept) this.#eraseCheckpoints();
    this.write();
  }

  /** Every command of the battle, or why they are not all known. */
  wholeLog(): RunLog<LoggedCommand<FieldCommand>> {
    if (!this.#checkpoints) return this.commands;
    return splicedLog(this.#checkpoints.tape, this.#commandsBefore ?? 0, this.commands);
  }

  noteCommand(command: FieldCommand): void {
    this.commands.push({ tick: this.battle.state.tick, sequence: this.#commandsGiven(), command });
    this.#writeJournal();
  }

  noteTicks(): void {
    const since = this.#checkpoints ? this.#checkpointAt : this.#writtenAt;
    const isDue = this.battle.state.tick - since >= WRITE_PERIOD;
    if (isDue || isTimeStopped(this.battle)) this.write();
  }

  write(): void {
    if (this.#checkpoints && !this.#isClosed) this.#takeCheckpoint(this.#checkpoints);
    this.#writeJournal();
  }

  /** Writes for the last time. */
  close(): void {
    this.write();
    this.#isClosed = true;
  }

  erase(): void {
    this.#slot.erase();
    this.#eraseCheckpoints();
    this.#isClosed = true;
  }

  #commandsGiven(): number {
    return (this.#commandsBefore ?? 0) + this.commands.length;
  }

  #forgetCommands(given: number): void {
    this.#commandsBefore = given;
    this.commands = [];
  }

  #writeJournal(): void {
    if (this.#isClosed) return;
    const { tick, result } = this.battle.state;
    this.#writtenAt = tick;
    // The result is written once, before anyone hears of it, so a mode may then erase the journal.
    this.#isClosed = result !== null;
    const before = this.#commandsBefore !== undefined && { commands_before: this.#commandsBefore };
    this.#slot.write({ ...this.#stamp, ...before, tick, commands: this.commands });
  }

  /** Once a wave, the journal's commands move to the tape, but only past a checkpoint that is stored. */
  #takeCheckpoint({ checkpoint, tape }: CheckpointSlots): void {
    const { state } = this.battle;
    if (state.tick === this.#checkpointAt) return;
    this.#checkpointAt = state.tick;
    const wave = wavesBegun(state);
    const isStored = wave > 0 && checkpoint.write(checkpointOf(this.battle, this.#commandsGiven()));
    if (!isStored || (wave === this.#tapedWave && this.#commandsBefore !== undefined)) return;
    const commands = this.wholeLog();
    if (typeof commands === 'string') tape.erase();
    else tape.write({ commands });
    this.#tapedWave = wave;
    this.#forgetCommands(this.#commandsGiven());
  }

  #eraseCheckpoints(): void {
    this.#checkpoints?.checkpoint.erase();
    this.#checkpoints?.tape.erase();
  }
}
