import { BattleTape } from '../../replay/battleTape';
import type { BattleStep } from '../../replay/steps';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import type { BattleCommand, BattleRefusal } from '../../rules/battle/commands';
import { refuse, type Refusal } from '../../rules/core/outcome';
import type { Phrase } from '../../rules/core/phrase';
import type { BattleJournal } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';
import { BattleSession, LONGEST_FRAME_MS } from '../battle/session';
import { wordsFor } from './orders';

/** A pick takes no time in the rules, so it is held on the screen, unless the viewer is hurrying. */
const PICK_MS = 2400;
const FASTEST_PACE_WITH_PICKS = 2;
const ORDERS_SHOWN = 4;

const NO_JOURNAL: Slot<BattleJournal> = {
  read: () => ({ status: 'missing' }),
  readBackup: () => ({ status: 'missing' }),
  write: () => false,
  erase: () => undefined,
};

export interface ShownOrder {
  readonly id: number;
  readonly words: Phrase;
}

/** A battle that takes its commands from a recording, and stores nothing. */
export class WatchedBattle extends BattleSession {
  readonly #step: BattleStep;
  readonly #tape: BattleTape;
  #pace = 0;
  #owedTicks = 0;
  #pickShownMs = 0;
  #orders: readonly ShownOrder[] = [];

  constructor(step: BattleStep) {
    super({ setup: structuredClone(step.setup), journal: NO_JOURNAL, resume: false });
    this.#step = step;
    this.#tape = new BattleTape(this.battle, step.record);
  }

  override get isPaused(): boolean {
    return this.#pace === 0;
  }

  override get alpha(): number {
    return this.#owedTicks;
  }

  /** The recording's latest commands, oldest first. */
  get orders(): readonly ShownOrder[] {
    return this.#orders;
  }

  /** The offer that the open pick is about to take. */
  get picking(): number | null {
    const { due } = this.#tape;
    return due?.type === 'pick' ? due.offer : null;
  }

  /** In times real time; 0 pauses. */
  setPace(pace: number): void {
    this.#pace = pace;
  }

  /** Whoever watches gives no orders. */
  override send(): Refusal<BattleRefusal> {
    return refuse('battleOver');
  }

  override advance(elapsedMs: number): void {
    const { state } = this.battle;
    if (this.isPaused || state.result) return;
    const passedMs = Math.min(elapsedMs, LONGEST_FRAME_MS) * this.#pace;
    this.#pickShownMs = state.pick ? this.#pickShownMs + passedMs : 0;
    this.#owedTicks += (passedMs / 1000) * TICKS_PER_SECOND;
    const goal = state.tick + Math.floor(this.#owedTicks);
    this.#owedTicks %= 1;

    while (!state.result && !this.#isShowingPick()) {
      const { due, nextStop } = this.#tape;
      if (due) this.#give(due);
      else if (state.tick < goal) this.runTo(Math.min(goal, nextStop));
      else return;
    }
  }

  /** The battle at another tick: this one if that is ahead, or else a new one, seen from here. */
  seek(tick: number): WatchedBattle {
    const watched = tick < this.battle.state.tick ? new WatchedBattle(this.#step) : this;
    watched.controls.set({ camera: this.controls.get().camera });
    watched.#tape.windTo(Math.min(tick, this.#step.record.ticks));
    watched.#orders = [];
    // Runs nothing, but has every view look again.
    watched.runTo(0);
    return watched;
  }

  #isShowingPick(): boolean {
    const isUnhurried = this.#pace <= FASTEST_PACE_WITH_PICKS;
    return this.battle.state.pick !== null && isUnhurried && this.#pickShownMs < PICK_MS;
  }

  #give(command: BattleCommand): void {
    const words = wordsFor(this.battle, command);
    const id = this.commands.length;
    if (words) this.#orders = [...this.#orders, { id, words }].slice(-ORDERS_SHOWN);
    this.#tape.markGiven();
    super.send(command);
  }
}
