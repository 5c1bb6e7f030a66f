import type { Point, Tile } from '../../core/geometry';
import type { Modifiers } from '../../effects/modifiers';
import type { AreaLook } from '../fieldVocabulary';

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

/** What happens when a feature goes off. Distances are in pixels and times in seconds. */
export interface BlastDef {
  readonly radius: number;
  /** Past armour. It grows with the enemies' HP for them, and with their damage for the party. */
  readonly damage: number;
  readonly stunSeconds: number;
  readonly look: AreaLook;
  /** The warning that it gives, and then how long it takes to be ready again. */
  readonly fuseSeconds: number;
  readonly restSeconds: number;
  /** Once ready, it lights itself after this long. */
  readonly patience?: number;
}

export interface FeatureDef {
  /** In pixels. A blow that lands this near to one with a blast lights it. */
  readonly radius: number;
  /** What whoever stands on it has. Fliers feel none of it. */
  readonly modifiers?: Modifiers;
  /** A knockback that ends on it goes on to its edge. */
  readonly isSlippery?: boolean;
  readonly blast?: BlastDef;
}

/** A feature in a battle. Only one with a blast is ever anything but `ready`. */
export interface Feature extends Readonly<Point> {
  readonly id: FeatureId;
  phase: 'ready' | 'lit' | 'spent';
  /** How long the phase has lasted. */
  ticks: number;
}
