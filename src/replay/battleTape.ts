import { CATALOGUE } from '../content/catalogue';
import type { Battle } from '../rules/battle/battle';
import type { BattleCommand } from '../rules/battle/commands';
import type { BattleSetup } from '../rules/battle/setup';
import { applyCommand, createBattle, isTimeStopped, stepBattle } from '../rules/battle/simulation';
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

  static open(setup: BattleSetup, record: BattleRecord): BattleTape {
    return new BattleTape(createBattle(CATALOGUE, setup), record);
  }

  /** The next command, if it was given on this very tick. */
  get due(): BattleCommand | undefined {
    const next = this.#record.commands[this.#given];
    return next?.tick === this.battle.state.tick ? next.command : undefined;
  }

  /** The tick of the next command, or of the end. */
  get nextStop(): number {
    return this.#record.commands[this.#given]?.tick ?? this.#record.ticks;
  }

  /** Whether the battle has ended where the recording did, with no command left over. */
  get isPlayedOut(): boolean {
    const { tick, result } = this.battle.state;
    const { ticks, commands } = this.#record;
    return result !== null && tick === ticks && this.#given === commands.length;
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
        if (!applyCommand(battle, due).ok) return false;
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
