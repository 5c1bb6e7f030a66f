import isEqual from 'fast-deep-equal';
import { ticksOf } from '../../../rules/battle/clock';
import type { BattleEvent } from '../../../rules/battle/events';
import { createSignal, type Unsubscribe } from '../../../rules/core/signal';
import { finishLessons, lessonsLeft, onLessonsChanged, type LessonId } from '../../../save/hints';
import type { GameStorage } from '../../../save/storage';
import type { BattleSession } from '../session';
import { AFTER_CARDS, courseOf, learntBy, URGENT } from './course';
import { CUES, type Cue, type Step } from './cues';

/** A lesson that is ignored for this long gives way, until the next battle. */
const PATIENCE_TICKS = ticksOf(15);
const PATIENT_STEPS: readonly Step[] = ['start', 'chooseTower', 'buy', 'dodge', 'challenge'];
/** The player gets to see what came of one lesson before the next begins. */
const BREATHER_TICKS = ticksOf(4);
/** A warning is over before it can be read about, so once in a battle the clock waits. */
const READING_MS: Partial<Record<LessonId, number>> = { dodge: 5000, challenge: 3000 };
/** While one of these is to come, the panels that no lesson is about are dimmed as well. */
const FIRST_STEPS: readonly LessonId[] = ['start', 'cards'];

/** Chooses the one lesson to show. It only watches the battle, and sends it no command. */
export class Tutor {
  cue: Cue | null = null;
  /** The lessons whose panels are dimmed, and `extras` for the rest, with spaces between. */
  untaught = '';

  readonly #session: BattleSession;
  readonly #storage: GameStorage;
  readonly #changed = createSignal();
  /** How long each lesson has been shown in this battle. */
  readonly #ticksShown = new Map<LessonId, number>();
  #left: readonly LessonId[];
  #shown: LessonId | null = null;
  #lastTick: number;
  #restsUntil = 0;

  readonly subscribe = this.#changed.listen;

  constructor(session: BattleSession, storage: GameStorage) {
    this.#session = session;
    this.#storage = storage;
    this.#left = lessonsLeft(storage);
    this.#lastTick = session.battle.state.tick;
  }

  watch(): Unsubscribe {
    const session = this.#session;
    const stops = [
      session.onEvents((events) => events.forEach((event) => this.#hear(event))),
      session.onChange(() => this.#update()),
      session.controls.subscribe(() => this.#update()),
      onLessonsChanged(() => this.#reread()),
    ];
    this.#update();
    return () => stops.forEach((stop) => stop());
  }

  #reread(): void {
    const left = lessonsLeft(this.#storage);
    const isRestarted = left.length > this.#left.length;
    if (isRestarted) this.#ticksShown.clear();
    this.#left = left;
    this.#update();
  }

  #hear(event: BattleEvent): void {
    for (const lesson of learntBy(this.#session.battle, event, this.#shown)) this.#finish(lesson);
  }

  #finish(lesson: LessonId): void {
    if (!this.#left.includes(lesson)) return;
    if (lesson === this.#shown) this.#restsUntil = this.#lastTick + BREATHER_TICKS;
    this.#left = this.#left.filter((each) => each !== lesson);
    finishLessons(this.#storage, [lesson]);
  }

  #isDue(lesson: LessonId): boolean {
    return this.#left.includes(lesson) && (this.#ticksShown.get(lesson) ?? 0) < PATIENCE_TICKS;
  }

  /** The lessons that may be shown now, the most pressing first. */
  #candidates(course: readonly LessonId[]): readonly LessonId[] {
    const { battle, controls, isPaused } = this.#session;
    const { result, pick, showdown, phase, tick } = battle.state;
    const { aim, selection } = controls.get();
    if (result || pick || (aim && aim.kind !== 'card')) return [];
    if (showdown) return ['showdown'];
    if (selection?.kind === 'slot') return [...URGENT, 'towers'];
    if (tick < this.#restsUntil && phase !== 'prepare' && !isPaused) return URGENT;
    const ready = course.filter(
      (lesson) => !course.includes('cards') || !AFTER_CARDS.includes(lesson),
    );
    return [...URGENT, ...ready.filter((lesson) => lesson === this.#shown), ...ready];
  }

  #choose(course: readonly LessonId[]): { lesson: LessonId; cue: Cue } | undefined {
    const { battle, controls } = this.#session;
    for (const lesson of this.#candidates(course)) {
      const cue = this.#isDue(lesson) && CUES[lesson](battle, controls.get());
      if (cue) return { lesson, cue };
    }
    return undefined;
  }

  #countTime(): void {
    const { tick } = this.#session.battle.state;
    if (this.#shown && this.cue && !PATIENT_STEPS.includes(this.cue.step)) {
      const before = this.#ticksShown.get(this.#shown) ?? 0;
      this.#ticksShown.set(this.#shown, before + tick - this.#lastTick);
    }
    this.#lastTick = tick;
  }

  #show(lesson: LessonId | null): void {
    if (lesson === this.#shown) return;
    this.#shown = lesson;
    const isNew = lesson !== null && !this.#ticksShown.has(lesson);
    if (isNew) this.#ticksShown.set(lesson, 0);
    this.#session.linger(isNew ? (READING_MS[lesson] ?? 0) : 0);
  }

  #update(): void {
    const { battle } = this.#session;
    this.#countTime();
    // A showdown's moves raise no event of the field.
    if (battle.state.showdown?.moves.some(({ type }) => type === 'play')) this.#finish('showdown');

    const course = courseOf(battle).filter((lesson) => this.#isDue(lesson));
    const { lesson = null, cue = null } = this.#choose(course) ?? {};
    this.#show(lesson);
    const unmet = course.filter((each) => !this.#ticksShown.has(each));
    const isBeginner = course.some((each) => FIRST_STEPS.includes(each));
    const untaught = [...unmet, ...(isBeginner ? ['extras'] : [])].join(' ');
    if (untaught === this.untaught && isEqual(cue, this.cue)) return;
    this.cue = cue;
    this.untaught = untaught;
    this.#changed.raise();
  }
}
