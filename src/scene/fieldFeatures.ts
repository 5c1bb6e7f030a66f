import type { FeatureId } from '../rules/battle/features/feature';
import type { Point } from '../rules/core/geometry';
import type { Phrase } from '../rules/core/phrase';

/** A hill, a ford, a keg. Distances are in pixels. */
export interface SceneFeature extends Readonly<Point> {
  readonly id: FeatureId;
  readonly radius: number;
  readonly phase: 'ready' | 'lit' | 'spent';
  /** `share` is how much of its fuse has burnt, from 0 to 1. */
  readonly blast?: { readonly radius: number; readonly share: number };
  readonly says: Phrase;
  readonly hint: Phrase;
  /** Its sign shows unasked: before the first wave or under a hero, unless signs are held back. */
  readonly isSignUp: boolean;
}

/** A sluice, a bell: what the player works. It stands at its point, and acts round `aim`. */
export interface SceneDevice extends Readonly<Point> {
  readonly id: string;
  readonly aim: Point;
  /** In pixels. */
  readonly radius: number;
  /** It is `waiting` while no wave runs. */
  readonly phase: 'waiting' | 'ready' | 'working' | 'spent';
  readonly secondsLeft: number;
  readonly isSignUp: boolean;
}
