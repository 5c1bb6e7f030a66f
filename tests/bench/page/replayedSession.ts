import { BattleSession } from '../../../src/play/battle/session';
import { TICKS_PER_SECOND } from '../../../src/rules/battle/clock';
import { EXPEDITION_JOURNAL } from '../../../src/save/battleJournal';
import { openSlot } from '../../../src/save/slot';
import type { GameStorage } from '../../../src/save/storage';
import { CONTENT } from '../../support/modes';
import type { RecordedFight } from '../support/realFights';
import { markPart } from './parts';

/** The share of a fight that is skipped, since its opening is quiet. */
const SKIPPED = 0.3;

/** A battle on the player's own screen, with a recording giving the orders. */
export class ReplayedSession extends BattleSession {
  readonly #waiting: RecordedFight['log'][number][];

  constructor(storage: GameStorage, { setup, log, ticks }: RecordedFight) {
    super({ ...CONTENT, setup, journal: openSlot(storage, EXPEDITION_JOURNAL), resume: false });
    this.#waiting = [...log];
    const start = Math.floor(ticks * SKIPPED);
    this.#sendUpTo(start);
    this.runTo(start);
  }

  override advance(elapsedMs: number): void {
    const mostTicks = Math.ceil((elapsedMs * this.speed * TICKS_PER_SECOND) / 1000);
    if (!this.#sendUpTo(this.battle.state.tick + mostTicks)) super.advance(elapsedMs);
  }

  /** Returns whether any command was due. */
  #sendUpTo(lastTick: number): boolean {
    const before = this.#waiting.length;
    while (this.#waiting[0] && this.#waiting[0].tick <= lastTick) {
      const { tick, command } = this.#waiting.shift()!;
      if (tick > this.battle.state.tick) this.runTo(tick);
      markPart('rules');
      if (!this.send(command).ok) throw new Error(`The recorded ${command.type} was refused.`);
    }
    return this.#waiting.length < before;
  }
}
