import type { Modifiers } from '../effects/modifiers';

/** `first` is the enemy nearest its goal. */
export const PRIORITIES = ['first', 'nearest', 'strongest', 'weakest'] as const;

export type Priority = (typeof PRIORITIES)[number];

export interface Stance {
  readonly priority: Priority;
  readonly modifiers: Modifiers;
  /** Gives up splash and extra targets, and stays on one enemy until it falls. */
  readonly single?: boolean;
}

export type AreaLook = 'tar' | 'fire' | 'frost' | 'poison' | 'shadow' | 'quake' | 'meteor' | 'tide';
