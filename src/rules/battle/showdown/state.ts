import { NEVER } from '../units';

/** A boss's guard. It breaks once in each phase. */
export interface Guard {
  /** The damage that it has taken, with a card's counted several times. */
  wear: number;
  /** The boss whose guard is broken, and the phase that it broke in. */
  broken: { readonly bossId: number; readonly phase: number } | null;
  reelsUntil: number;
  /** The hero who is on the way to challenge. */
  challengerId: number | null;
}

export type ShowdownMove =
  | { readonly type: 'play' | 'choose'; readonly cardId: number }
  | { readonly type: 'usePotion'; readonly pocket: number }
  | { readonly type: 'endTurn' };

/** The field stands still for it, so the field and these moves decide the whole of its duel. */
export interface Showdown {
  readonly heroId: number;
  readonly bossId: number;
  readonly moves: ShowdownMove[];
}

export function wholeGuard(): Guard {
  return { wear: 0, broken: null, reelsUntil: NEVER, challengerId: null };
}
