import type { Moment } from '../../replay/bookmark';
import type { BattleReel, ShownBattle } from '../../replay/rulebook';
import type { Phrase } from '../../rules/core/phrase';
import { createSignal } from '../../rules/core/signal';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent } from '../../scene/fieldEvents';
import type { ScenePanels } from '../../scene/panels';
import { BattleClock } from '../battle/clock';
import { createControls, type Controls } from '../battle/controls';
import type { FieldSource } from '../battle/fieldSource';
import { dropStaleSelection } from '../battle/staleControls';

/** A pick takes no time in the rules, so it is held on the screen, unless the viewer is hurrying. */
const PICK_MS = 2400;
const FASTEST_PACE_WITH_PICKS = 2;
const ORDERS_SHOWN = 4;

export interface ListedOrder {
  readonly id: number;
  readonly words: Phrase;
}

/** A recorded battle on the stage, under whichever rules recorded it. It stores nothing. */
export class WatchedBattle implements FieldSource {
  readonly scene: FieldScene;
  readonly panels: ScenePanels;
  readonly controls: Controls;

  readonly #fight: ShownBattle;
  readonly #reel: BattleReel;
  readonly #clock = new BattleClock<number>(1);
  readonly #happened = createSignal<readonly SceneEvent[]>();
  readonly #changed = createSignal();
  #stoppedMs = 0;
  #orders: readonly ListedOrder[] = [];
  #ordersGiven = 0;

  readonly onEvents = this.#happened.listen;
  readonly onChange = this.#changed.listen;

  constructor(fight: ShownBattle, from?: Moment) {
    this.#fight = fight;
    this.#reel = fight.open();
    this.scene = this.#reel.scene;
    if (from) this.#windToMoment(from);
    this.controls = createControls(this.scene);
    this.panels = this.#reel.panels;
    this.#clock.isPaused = true;
  }

  get isPaused(): boolean {
    return this.#clock.isPaused;
  }

  get alpha(): number {
    return this.#clock.alpha;
  }

  get moment(): Moment {
    return { tick: this.scene.state.tick, given: this.#reel.given?.() ?? 0 };
  }

  /** The recording's latest commands, oldest first. */
  get orders(): readonly ListedOrder[] {
    return this.#orders;
  }

  /** The offer that the open pick is about to take. */
  get picking(): number | null {
    return this.#reel.due()?.offer ?? null;
  }

  /** The power that the showdown just won is about to break. */
  get breaking(): string | undefined {
    return this.#reel.due()?.breaks;
  }

  /** In times real time; 0 pauses. */
  setPace(pace: number): void {
    this.#clock.isPaused = pace === 0;
    this.#clock.speed = pace;
  }

  advance(elapsedMs: number): void {
    if (this.isPaused || this.panels.result()) return;
    const goal = this.scene.state.tick + this.#clock.takeTicks(elapsedMs);
    const shownMs = this.#stoppedMs + this.#clock.gameMsOf(elapsedMs);
    this.#stoppedMs = this.scene.isStopped() ? shownMs : 0;

    const events: SceneEvent[] = [];
    let hasMoved = false;
    while (this.#mayAdvance(goal)) {
      this.#list(this.#reel.due()?.words);
      events.push(...this.#reel.advance());
      hasMoved = true;
      this.#stoppedMs = 0;
    }
    if (events.length > 0) this.#happened.raise(events);
    if (hasMoved) this.#announceChange();
  }

  /** The battle at another tick: this one if that is ahead, or else a new one, seen from here. */
  seek(tick: number): WatchedBattle {
    const watched = tick < this.scene.state.tick ? new WatchedBattle(this.#fight) : this;
    watched.controls.set({ camera: this.controls.get().camera });
    watched.#reel.windTo(tick);
    watched.#orders = [];
    watched.#announceChange();
    return watched;
  }

  /** Unlike a seek, this can stop among the commands of one tick, as in a showdown. */
  #windToMoment({ tick, given }: Moment): void {
    if (tick > 0) {
      this.#reel.windTo(tick - 1);
      this.#reel.advance();
    }
    while (this.moment.given < given && this.#reel.due()) this.#reel.advance();
  }

  #mayAdvance(goal: number): boolean {
    const due = this.#reel.due();
    const isDue = due !== undefined;
    if (!this.scene.isStopped()) return isDue || this.scene.state.tick < goal;
    const isHurrying = this.#clock.speed > FASTEST_PACE_WITH_PICKS;
    return isDue && (isHurrying || this.#stoppedMs >= (due.waitMs ?? PICK_MS));
  }

  #list(words: Phrase | undefined): void {
    if (!words) return;
    this.#ordersGiven += 1;
    this.#orders = [...this.#orders, { id: this.#ordersGiven, words }].slice(-ORDERS_SHOWN);
  }

  #announceChange(): void {
    dropStaleSelection(this.controls, this.scene);
    this.#changed.raise();
  }
}
