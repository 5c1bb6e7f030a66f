import { RULES_HASH } from '../../content/rulesHash';
import type { Battle } from '../../rules/battle/battle';
import { ticksOf, TICKS_PER_SECOND } from '../../rules/battle/clock';
import type { BattleCommand, BattleRefusal } from '../../rules/battle/commands';
import type { BattleEvent } from '../../rules/battle/events';
import type { BattleSetup } from '../../rules/battle/setup';
import { applyCommand, isTimeStopped, stepBattle } from '../../rules/battle/simulation';
import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import { hashOf } from '../../rules/core/hash';
import type { Outcome } from '../../rules/core/outcome';
import { createSignal } from '../../rules/core/signal';
import type { BattleJournal } from '../../save/battleJournal';
import type { Slot } from '../../save/slot';
import { createControls } from './controls';
import { resumeBattle, type Opening } from './resume';

export type Speed = 1 | 2;

export interface Refused {
  readonly command: BattleCommand;
  readonly reason: BattleRefusal;
}

export interface SessionOptions {
  readonly setup: BattleSetup;
  readonly journal: Slot<BattleJournal>;
  /** Whether to carry on from the journal, if it is this battle's. */
  readonly resume: boolean;
}

/** After a longer stall the battle falls behind, and does not lurch to catch up. */
export const LONGEST_FRAME_MS = 250;
/** In a crowd some figure changes with every tick, and nobody reads one faster than this. */
const PANEL_PERIOD_MS = 100;
const JOURNAL_PERIOD = ticksOf(3);

/** A battle being played: its clock, its journal, and the state of its interface. */
export class BattleSession {
  /** Mutable, so only for reading on the spot. Every change goes through `send`. */
  readonly battle: Battle;
  readonly opening: Opening;
  readonly controls = createControls();

  readonly #journal: Slot<BattleJournal>;
  readonly #setupHash: string;
  readonly #commands: LoggedCommand<BattleCommand>[];
  readonly #happened = createSignal<readonly BattleEvent[]>();
  readonly #changed = createSignal();
  readonly #refused = createSignal<Refused>();
  readonly #left = createSignal();
  #isPaused: boolean;
  #speed: Speed = 1;
  #owedTicks = 0;
  #msSinceChange = 0;
  #journalledAt = 0;
  #isResultJournalled = false;
  #isOpen = true;

  /** What a command, or a frame's ticks, caused. */
  readonly onEvents = this.#happened.listen;
  /** After a command or a change of pause or speed, and ten times a second as time passes. */
  readonly onChange = this.#changed.listen;
  readonly onRefused = this.#refused.listen;
  readonly onLeave = this.#left.listen;

  constructor({ setup, journal, resume }: SessionOptions) {
    const opened = resumeBattle(setup, resume ? journal.read() : { status: 'missing' });
    this.battle = opened.battle;
    this.opening = opened.opening;
    this.#commands = [...opened.commands];
    this.#isPaused = opened.opening === 'resumed';
    this.#journal = journal;
    this.#setupHash = hashOf(setup);
    this.#writeJournal();
  }

  get commands(): readonly LoggedCommand<BattleCommand>[] {
    return this.#commands;
  }

  get isPaused(): boolean {
    return this.#isPaused;
  }

  get speed(): Speed {
    return this.#speed;
  }

  /** How far drawing is from the last tick to the next, from 0 to 1. */
  get alpha(): number {
    return this.#owedTicks;
  }

  send(command: BattleCommand): Outcome<BattleEvent, BattleRefusal> {
    const outcome = applyCommand(this.battle, command);
    if (outcome.ok) {
      appendCommand(this.#commands, this.battle.state.tick, command);
      this.#writeJournal();
      this.#publish(outcome.events);
      this.#changed.raise();
    } else {
      this.#refused.raise({ command, reason: outcome.reason });
    }
    return outcome;
  }

  /** Lets real time pass. */
  advance(elapsedMs: number): void {
    if (this.#isPaused || !this.#isOpen || isTimeStopped(this.battle)) return;
    const seconds = Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000;
    this.#owedTicks += seconds * TICKS_PER_SECOND * this.#speed;
    const ticks = Math.floor(this.#owedTicks);
    this.#owedTicks -= ticks;
    this.#msSinceChange += elapsedMs;
    if (ticks === 0) return;
    this.#tickTo(this.battle.state.tick + ticks);
    if (this.#msSinceChange < PANEL_PERIOD_MS && !isTimeStopped(this.battle)) return;
    this.#msSinceChange = 0;
    this.#changed.raise();
  }

  /** Runs up to a tick, or to the pick or result that comes before it. */
  runTo(tick: number): void {
    this.#tickTo(tick);
    this.#changed.raise();
  }

  /** Pausing writes the journal, so a hidden page has only to pause. */
  setPaused(isPaused: boolean): void {
    this.#isPaused = isPaused;
    if (isPaused) this.#writeJournal();
    this.#changed.raise();
  }

  setSpeed(speed: Speed): void {
    this.#speed = speed;
    this.#changed.raise();
  }

  /** The player has seen how the battle ended, so its journal is of no more use. */
  leave(): void {
    if (!this.battle.state.result || !this.#isOpen) return;
    this.#journal.erase();
    this.#isOpen = false;
    this.#left.raise();
  }

  /** Stops the clock and the journal for good. The last scene can still be drawn. */
  dispose(): void {
    this.#writeJournal();
    this.#isOpen = false;
    for (const signal of [this.#happened, this.#changed, this.#refused, this.#left]) signal.clear();
  }

  #tickTo(tick: number): void {
    const { state } = this.battle;
    const events: BattleEvent[] = [];
    while (state.tick < tick && !isTimeStopped(this.battle)) {
      for (const event of stepBattle(this.battle)) events.push(event);
    }
    const isDue = state.tick - this.#journalledAt >= JOURNAL_PERIOD;
    if (isDue || isTimeStopped(this.battle)) this.#writeJournal();
    this.#publish(events);
  }

  #publish(events: readonly BattleEvent[]): void {
    this.#dropStaleControls();
    if (events.length > 0) this.#happened.raise(events);
  }

  #dropStaleControls(): void {
    const { selection, aim } = this.controls.get();
    const { units, state } = this.battle;
    if (selection?.kind === 'enemy' && !units.get(selection.unitId)?.hp)
      this.controls.returnToHero();
    const isCardGone =
      aim?.kind === 'card' && !state.piles.hand.some(({ id }) => id === aim.pileCardId);
    if (isCardGone || (aim && isTimeStopped(this.battle))) this.controls.set({ aim: null });
  }

  #writeJournal(): void {
    // The result is written once, before anyone hears of it, so a mode may then erase the journal.
    if (!this.#isOpen || this.#isResultJournalled) return;
    const { tick, result } = this.battle.state;
    this.#journalledAt = tick;
    this.#isResultJournalled = result !== null;
    this.#journal.write({
      rules_hash: RULES_HASH,
      setup_hash: this.#setupHash,
      tick,
      commands: this.#commands,
    });
  }
}
