import type { Operation } from '../../effects/vocabulary';

/** What a boss does in one turn of a showdown. */
export interface ShowdownMoveDef {
  readonly powerId: string;
  readonly effects: readonly Operation[];
}

/** How a boss fights a showdown. It shares its id with the field's. */
export interface ShowdownDef {
  readonly id: string;
  /** One for each turn. Each later phase starts one further on. */
  readonly moves: readonly ShowdownMoveDef[];
}

export interface ShowdownTuning {
  /** The damage that breaks a guard, as a percentage of the boss's HP. */
  readonly guardPercent: number;
  /** How many times over a card's damage counts against the guard. */
  readonly cardWear: number;
  readonly reelSeconds: number;
  /** How much longer a boss reels while its challenger is still on the way. */
  readonly graceSeconds: number;
  /** In pixels, from the boss's edge. */
  readonly challengeReach: number;
  readonly turns: number;
  /** All that is left of a move once its power is broken. */
  readonly flail: readonly Operation[];
  /** What the hero does to a boss whose attack has not got through at all. */
  readonly parry: readonly Operation[];
  /** The goal as a percentage of the most that the hero's cards could deal, and its least. */
  readonly goalPercent: number;
  readonly leastGoal: number;
  /** The percentage of its HP that a beaten boss loses: `least`, and 1 for each `goalPerPoint`. */
  readonly prize: { readonly least: number; readonly most: number; readonly goalPerPoint: number };
  /** What the winner adds to its strength, agility and intellect, for the rest of the run. */
  readonly glory: number;
  /** What damage that fell short of the goal is worth, as a percentage of what it would have been. */
  readonly consolationPercent: number;
  /** How long the loser is stunned. */
  readonly stunSeconds: { readonly hero: number; readonly boss: number };
}
