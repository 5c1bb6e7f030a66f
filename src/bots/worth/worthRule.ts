import type { Enemy, HeroUnit } from '../../rules/battle/units';
import type { Operation, OperationName, Perks } from '../../rules/effects/vocabulary';
import type { Company } from '../drafting/company';
import type { Build } from '../duel/build';
import type { Play } from './play';

/** For an operation that holds others: what they are worth in the same setting. */
export interface Nested<Setting> {
  readonly effects: (operations: readonly Operation[], setting: Setting) => number;
  /** For one turn, held by one hero. */
  readonly perks: (perks: Perks, setting: Setting) => number;
}

/**
 * What the bots make of an operation, in points of printed damage: a basic attack is about 6.
 * `usual` alone is enough, and stands in for each closer estimate that is left out. Conditions, and
 * how many an operation reaches, are counted by the callers.
 */
export interface WorthRule<Name extends OperationName> {
  /** For one recipient, in an ordinary turn of the field. */
  usual(operation: Operation<Name>, company: Company, nested: Nested<Company>): number;
  /** For one recipient, in an ordinary turn of a duel. */
  inDuel?(operation: Operation<Name>, build: Build, nested: Nested<Build>): number;
  /** If played this instant, for each enemy that it would reach. */
  onEnemy?(operation: Operation<Name>, play: Play, enemy: Enemy): number;
  /** If played this instant, for each hero that it would reach. */
  onHero?(operation: Operation<Name>, play: Play, hero: HeroUnit): number;
  /** If played this instant, for an operation that acts on the battle and not on units. */
  onBattle?(operation: Operation<Name>, play: Play): number;
  /** The rules place it better than aiming at an enemy would. */
  readonly placesItself?: boolean;
  /** Every ally gains from it, not only those in need. */
  readonly helpsEveryAlly?: boolean;
}

export type WorthRules<Names extends OperationName> = { readonly [Name in Names]: WorthRule<Name> };
