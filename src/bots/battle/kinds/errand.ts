import type { Battle } from '../../../rules/battle/battle';
import type { HeroUnit } from '../../../rules/battle/units';
import type { Tile } from '../../../rules/core/geometry';

/** Where a battle's goal needs a hero. */
export interface Errand {
  readonly hero: HeroUnit;
  readonly tile: Tile;
  /** How many tiles off it may stand. */
  readonly slack?: number;
}

/** Who must go where now, the most pressing first. The other heroes guard the wagon. */
export type ErrandPlan = (battle: Battle) => readonly Errand[];
