import type { RunLog } from '../../replay/replay';
import type { Battle } from '../../rules/battle/battle';
import type { BattleRefusal } from '../../rules/battle/commands';
import type { BattleEvent } from '../../rules/battle/events';
import { isTimeStopped, stepBattle } from '../../rules/battle/simulation';
import type { LoggedCommand } from '../../rules/core/commandLog';
import type { Outcome } from '../../rules/core/outcome';
import { createSignal } from '../../rules/core/signal';
import { applyFieldCommand, type FieldCommand } from '../../rules/showdown/commands';
import type { FieldScene } from '../../scene/field';
import type { Opening } from '../journal';
import { BattleClock } from './clock';
import { closeRingAfterCommand, closeRingAfterEvents } from './closeRing';
import { createControls, type Controls } from './controls';
import { fieldSceneOf } from './fieldScene';
import type { FieldSource } from './fieldSource';
import { JournalKeeper, type JournalOptions } from './journalKeeper';
import { dropStaleAim, dropStaleSelection } from './staleControls';

export type Speed = 1 | 2;

export interface Refused {
  readonly command: FieldCommand;
  readonly reason: BattleRefusal;
}

/** In a crowd some figure changes with every tick, and nobody reads one faster than this. */
const PANEL_PERIOD_MS = 100;
/** Each card's preview and each sign looks at every enemy, so among this many they are read less often. */
const MULTITUDE = { enemies: 500, periodMs: 250 };

/** The share of real time at which a battle runs while a card is aimed, whatever its speed. */
const AIMING_PACE = 0.2;

/** A battle being played. It joins the simulation to a clock, a journal and the controls. */
export class BattleSession implements FieldSource {
  /** Mutable, so only for reading on the spot. Every change goes through `send`. */
  readonly battle: Battle;
  readonly scene: FieldScene;
  readonly opening: Opening;
  readonly controls: Controls;

  readonly #clock = new BattleClock<Speed>(1);
  readonly #journal: JournalKeeper;
  readonly #happened = createSignal<readonly BattleEvent[]>();
  readonly #changed = createSignal();
  readonly #refused = createSignal<Refused>();
  readonly #left = createSignal();
  #msSinceChange = 0;
  #msToLinger = 0;
  #isOpen = true;
  #slowsToAim = false;

  readonly onEvents = this.#happened.listen;
  /** After a command or a change of pause or speed, and ten times a second as time passes. */
  readonly onChange = this.#changed.listen;
  readonly onRefused = this.#refused.listen;
  readonly onLeave = this.#left.listen;

  constructor(options: JournalOptions) {
    this.#journal = new JournalKeeper(options);
    this.battle = this.#journal.battle;
    this.scene = fieldSceneOf(this.battle, () => this.controls.get().holdsBackSigns);
    this.controls = createControls(this.scene);
    this.opening = this.#journal.opening;
    this.#clock.isPaused = this.opening === 'resumed';
  }

  /** All of them, but in an endless battle only the latest wave's. */
  get commands(): readonly LoggedCommand<FieldCommand>[] {
    return this.#journal.commands;
  }

  /** Every command of the battle, or why they are not all known. */
  wholeLog(): RunLog<LoggedCommand<FieldCommand>> {
    return this.#journal.wholeLog();
  }

  get isPaused(): boolean {
    return this.#clock.isPaused;
  }

  get speed(): Speed {
    return this.#clock.speed;
  }

  get alpha(): number {
    return this.#clock.alpha;
  }

  send(command: FieldCommand): Outcome<BattleEvent, BattleRefusal> {
    const outcome = applyFieldCommand(this.battle, command);
    if (outcome.ok) {
      this.#journal.noteCommand(command);
      closeRingAfterCommand(this.controls, command);
      this.#publish(outcome.events);
      this.#changed.raise();
    } else {
      this.#refused.raise({ command, reason: outcome.reason });
    }
    return outcome;
  }

  advance(elapsedMs: number): void {
    if (this.isPaused || !this.#isOpen || isTimeStopped(this.battle)) return;
    if (this.#msToLinger > 0) {
      this.#msToLinger -= elapsedMs;
      return;
    }
    const isSlowed = this.#slowsToAim && this.controls.get().aim?.kind === 'card';
    const ticks = this.#clock.takeTicks(elapsedMs * (isSlowed ? AIMING_PACE / this.speed : 1));
    this.#msSinceChange += elapsedMs;
    if (ticks === 0) return;
    this.#tickTo(this.battle.state.tick + ticks);
    const isMultitude = this.battle.state.enemies.length > MULTITUDE.enemies;
    const periodMs = isMultitude ? MULTITUDE.periodMs : PANEL_PERIOD_MS;
    if (this.#msSinceChange < periodMs && !isTimeStopped(this.battle)) return;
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
    this.#clock.isPaused = isPaused;
    if (isPaused) this.#journal.write();
    this.#changed.raise();
  }

  /** Lets this much real time go by without a tick. Unlike a pause, it ends by itself. */
  linger(ms: number): void {
    this.#msToLinger = ms;
  }

  setSlowAiming(slows: boolean): void {
    this.#slowsToAim = slows;
  }

  setSpeed(speed: Speed): void {
    this.#clock.speed = speed;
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
    this.#journal.close();
    this.#isOpen = false;
    for (const signal of [this.#happened, this.#changed, this.#refused, this.#left]) signal.clear();
  }

  #tickTo(tick: number): void {
    const events: BattleEvent[] = [];
    while (this.battle.state.tick < tick && !isTimeStopped(this.battle)) {
      for (const event of stepBattle(this.battle)) events.push(event);
    }
    this.#journal.noteTicks();
    this.#publish(events);
  }

  #publish(events: readonly BattleEvent[]): void {
    dropStaleSelection(this.controls, this.scene);
    dropStaleAim(this.controls, this.battle);
    closeRingAfterEvents(this.controls, events);
    if (events.length > 0) this.#happened.raise(events);
  }
}
