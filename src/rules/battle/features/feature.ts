import type { Tile } from '../../core/geometry';

/** Ground that both sides feel. None of it blocks walking, so any of it may lie on a road. */
export const FEATURE_IDS = [
  /** Any land, 3 tiles across. Whoever stands on it reaches further. Best beside a road. */
  'hill',
  /** Forest, 4 tiles across. Shallows that slow, and make every hit worse. Best on a road. */
  'ford',
  /** Forest, 3 tiles across. Cover from shots. */
  'thicket',
  /** Any land, 1 tile. Kegs that blow up all within 3 tiles when struck. Keep 6 from the wagon. */
  'powder',
  /** Frost, 5 tiles across. Quick to cross, and a knockback slides on to its far edge. */
  'ice',
  /** Frost, 3 tiles across. Deep snow that halves speed. Best on a road. */
  'drift',
  /** Frost, 1 tile. It freezes all within 3 tiles when struck. Keep 6 from the wagon. */
  'crystal',
  /** Ash, 3 tiles across. It swells, then erupts under whoever is on it. Keep 5 from the wagon. */
  'vent',
  /** Ash, 3 tiles across. Whoever stands in the circle deals more damage, and takes more. */
  'runes',
] as const;

export type FeatureId = (typeof FEATURE_IDS)[number];

/** A feature on a field. It is round, and `tile` is its middle. */
export interface PlacedFeature {
  readonly id: FeatureId;
  readonly tile: Tile;
}
