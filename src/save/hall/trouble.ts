import { createSignal } from '../../rules/core/signal';
import type { GameStorage } from '../storage';

/** The browser refused the history, or a newer version of the game has written it. */
export type Trouble = 'refused' | 'newer';

const troubles = new WeakMap<GameStorage, Trouble | null>();
const changed = createSignal();

export const onTroubleChanged = changed.listen;

/** Why the history could not be brought up to date, the last time that was tried. */
export function troubleOf(storage: GameStorage): Trouble | null {
  return troubles.get(storage) ?? null;
}

export function setTrouble(storage: GameStorage, trouble: Trouble | null): void {
  troubles.set(storage, trouble);
  changed.raise();
}
