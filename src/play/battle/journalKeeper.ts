import { BattleTape } from '../../replay/battleTape';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf } from '../../rules/battle/clock';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { BattleSetup } from '../../rules/battle/setup';
import { createBattle, isTimeStopped } from '../../rules/battle/simulation';
import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import type { FieldCommand } from '../../rules/showdown/commands';
import type { BattleJournal } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';
import { journalStamp, resumeFight, type JournalStamp, type Opening } from '../journal';

export interface JournalOptions {
  readonly catalogue: BattleCatalogue;
  readonly rulesHash: string;
  readonly setup: BattleSetup;
  readonly journal: Slot<BattleJournal>;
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
  readonly commands: LoggedCommand<FieldCommand>[];

  readonly #slot: Slot<BattleJournal>;
  readonly #stamp: JournalStamp;
  #writtenAt = 0;
  #isClosed = false;

  constructor({ catalogue, rulesHash, setup, journal, resume }: JournalOptions) {
    const reading = resume ? journal.read() : ({ status: 'missing' } as const);
    this.#slot = journal;
    this.#stamp = journalStamp(rulesHash, setup);
    const { fight, opening } = resumeFight({
      stamp: this.#stamp,
      reading,
      create: () => createBattle(catalogue, setup),
      replay: replayJournal,
    });
    this.battle = fight;
    this.opening = opening;
    this.commands =
      opening === 'resumed' && reading.status === 'ok' ? [...reading.value.commands] : [];
    this.write();
  }

  noteCommand(command: FieldCommand): void {
    appendCommand(this.commands, this.battle.state.tick, command);
    this.write();
  }

  noteTicks(): void {
    const isDue = this.battle.state.tick - this.#writtenAt >= WRITE_PERIOD;
    if (isDue || isTimeStopped(this.battle)) this.write();
  }

  write(): void {
    if (this.#isClosed) return;
    const { tick, result } = this.battle.state;
    this.#writtenAt = tick;
    // The result is written once, before anyone hears of it, so a mode may then erase the journal.
    this.#isClosed = result !== null;
    this.#slot.write({ ...this.#stamp, tick, commands: this.commands });
  }

  /** Writes for the last time. */
  close(): void {
    this.write();
    this.#isClosed = true;
  }

  erase(): void {
    this.#slot.erase();
    this.#isClosed = true;
  }
}
