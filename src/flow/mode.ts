import type { AnyStateMachine } from 'xstate';
import type { SharedClimb, SharedExpedition } from '../replay/sharedRun';
import type { Catalogue } from '../rules/catalogue';
import type { GameStorage } from '../save/storage';

export const MODE_NAMES = ['expedition', 'frontier', 'trials'] as const;

export type ModeName = (typeof MODE_NAMES)[number];

/** What the modes play by. It arrives behind the title. */
export interface GameContent {
  catalogue: Catalogue;
  rulesHash: string;
}

/** What a mode needs to load and store its runs. */
export interface ModeHost extends GameContent {
  storage: GameStorage;
}

/** A run that is set out on from the daily road's screen or from a link. */
export type Departure =
  | SharedExpedition
  | SharedClimb
  /** A day that has been tried before is practice whatever this says. */
  | { readonly kind: 'daily'; readonly date: string; readonly isPractice: boolean }
  | { readonly kind: 'saved_daily' };

/** The `input` of every mode's machine. It returns to the menu by reaching a final state. */
export interface ModeInput extends ModeHost {
  /** From `?seed=`. */
  seed: string | null;
  /** Whether the player chose Continue. */
  resume: boolean;
  departure?: Departure;
}

/** How to fetch each mode that the game offers. */
export type ModeLoaders = Partial<Record<ModeName, () => Promise<{ machine: AnyStateMachine }>>>;
