import type { AnyStateMachine } from 'xstate';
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

/** The `input` of every mode's machine. It returns to the menu by reaching a final state. */
export interface ModeInput extends ModeHost {
  /** From `?seed=`. */
  seed: string | null;
  /** Whether the player chose Continue. */
  resume: boolean;
}

/** How to fetch each mode that the game offers. */
export type ModeLoaders = Partial<Record<ModeName, () => Promise<{ machine: AnyStateMachine }>>>;
