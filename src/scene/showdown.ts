import type { Point } from '../rules/core/geometry';
import type { Phrase } from '../rules/core/phrase';
import type { Beat, DuelScene, SceneDuelHero, SceneIntentPart } from './duel';

export interface SceneGuard {
  /** How much of it is left, in percent. */
  readonly left: number;
  readonly isReeling: boolean;
  /** How many times over a card's damage counts against it. */
  readonly cardWear: number;
  /** What the winner of a showdown adds to each attribute. */
  readonly glory: number;
}

/** One turn of the boss's. */
export interface SceneBossMove {
  readonly powerId: string;
  readonly isBroken: boolean;
  /** What its power does on the field. */
  readonly power: readonly Phrase[];
  /** What each card that the hero plays in that turn adds to its attack. */
  readonly perCard: number;
  /** What it will come to as things stand. A turn that is over has none. */
  readonly parts: readonly SceneIntentPart[];
}

/** A copy of a showdown at one moment. In its duel the boss's HP is the damage still to be dealt. */
export interface SceneShowdown<Scene extends DuelScene = DuelScene> {
  readonly hero: SceneDuelHero;
  readonly bossId: string;
  readonly bossPhase: number;
  /** Where the boss stands on the field. */
  readonly place: Point;
  readonly plan: readonly SceneBossMove[];
  readonly parry: readonly Phrase[];
  /** The percentage of its HP that the boss loses if it is beaten. */
  readonly prize: number;
  /** What a winner adds to each attribute. */
  readonly glory: number;
  /** The ids of the powers that a winner may choose from. */
  readonly breakable: readonly string[];
  readonly stunSeconds: number;
  readonly duel: Scene;
  /** How many moves the hero has made, and what the last of them did. */
  readonly moves: number;
  readonly beats: readonly Beat<Scene>[];
}
