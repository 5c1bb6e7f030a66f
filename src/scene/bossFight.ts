import type { GripKind } from '../rules/battle/bosses/definitions';
import type { Point } from '../rules/core/geometry';
import type { Phrase } from '../rules/core/phrase';

export interface SceneGrip {
  readonly kind: GripKind;
  readonly powerId: string;
  /** Above 0 it is still a warning. */
  readonly ticksToBite: number;
  readonly heldTicks: number;
  readonly spot: Point;
  readonly victimId: number | null;
  readonly anchorId: number | null;
  readonly journey: { readonly from: Point; readonly to: Point } | null;
  /** How long its journey takes, where that takes time. */
  readonly journeyTicks: number;
  /** What the player should do. */
  readonly call: Phrase;
  /** How much of it is left, in percent. */
  readonly left: number;
}

export interface ScenePower {
  readonly id: string;
  readonly state: 'waiting' | 'active' | 'broken';
  /** In seconds: its wait in this phase. */
  readonly every: number;
}

/** A boss in its arena, from its entrance on. */
export interface SceneBossFight {
  readonly bossId: number;
  readonly powers: readonly ScenePower[];
  readonly grip: SceneGrip | null;
}
