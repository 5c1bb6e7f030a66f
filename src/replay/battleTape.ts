import type { Battle } from '../rules/battle/battle';
import type { BattleCatalogue } from '../rules/battle/definitions';
import type { BattleSetup } from '../rules/battle/setup';
import { createBattle, isTimeStopped, stepBattle } from '../rules/battle/simulation';
import { applyFieldCommand, type FieldCommand } from '../rules/showdown/commands';
import type { BattleRecord } from './replay';

/** A battle, and how far through its recorded commands it is. */
export class BattleTape {
  readonly battle: Battle;
  readonly #record: BattleRecord;
  #given = 0;

  constructor(battle: Battle, record: BattleRecord) {
    this.battle = battle;
    this.#record = record;
  }

  static open(catalogue: BattleCatalogue, setup: BattleSetup, record: BattleRecord): BattleTape {
    return new BattleTape(createBattle(catalogue, setup), record);
  }

  /** The next command, if it was given on this very tick. */
  get due(): FieldCommand | undefined {
    const next = this.#record.commands[this.#given];
    return next?.tick === this.battle.state.tick ? next.command : undefined;
  }

  get given(): number {
    return this.#given;
  }

  get hasGivenAll(): boolean {
    return this.#given === this.#record.commands.length;
  }

  /** Whether the battle has ended where the recording did, with no command left over. */
  get isPlayedOut(): boolean {
    const { tick, result } = this.battle.state;
    return result !== null && tick === this.#record.ticks && this.hasGivenAll;
  }

  /** Moves past the command that is due, which the caller is giving. */
  markGiven(): void {
    this.#given += 1;
  }

  /** Plays up to a tick and through its commands. False if the battle has left the recording. */
  windTo(tick: number): boolean {
    const { battle } = this;
    for (;;) {
      const { due } = this;
      if (due) {
        if (!applyFieldCommand(battle, due).ok) return false;
        this.markGiven();
      } else if (battle.state.tick >= tick) {
        return true;
      } else if (isTimeStopped(battle)) {
        return false;
      } else {
        stepBattle(battle);
      }
    }
  }
}
