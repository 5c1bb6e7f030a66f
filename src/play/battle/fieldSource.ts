import type { Unsubscribe } from '../../rules/core/signal';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent } from '../../scene/fieldEvents';
import type { Controls } from './controls';

/** A battle as the stage sees it, whether it is being played or watched. */
export interface FieldSource {
  readonly scene: FieldScene;
  readonly controls: Controls;
  readonly isPaused: boolean;
  /** How far drawing is from the last tick to the next, from 0 to 1. */
  readonly alpha: number;
  /** Lets real time pass. */
  advance(elapsedMs: number): void;
  /** What a command, or a frame's ticks, caused. */
  readonly onEvents: (listener: (events: readonly SceneEvent[]) => void) => Unsubscribe;
  /** After each command, and now and then as ticks pass. */
  readonly onChange: (listener: () => void) => Unsubscribe;
}
