import type { Modifiers } from '../../effects/modifiers';
import type { Land } from '../fieldMap';

/** Enemies who march side by side. */
export interface RankDef {
  /** From one wing to the other. */
  readonly enemyIds: readonly string[];
  /** What they have for `MarchTuning.drillSeconds` after they appear. */
  readonly drill?: Modifiers;
}

/** Enemies who arrive together and march in formation. */
export interface PackDef {
  readonly id: string;
  readonly land: Land;
  /** The shallowest node at which it joins a battle that is not its own. */
  readonly fromDepth: number;
  /** Front to back. */
  readonly ranks: readonly RankDef[];
  /** It comes twice at once, down two lanes. */
  readonly isPincer?: boolean;
}

/** Where one enemy of a wave marches. */
export interface PackPlace {
  readonly packId: string;
  /** Tells the packs of a wave apart. */
  readonly serial: number;
  readonly rank: number;
  readonly file: number;
}

/** In pixels and seconds. */
export interface MarchTuning {
  readonly fileGap: number;
  readonly rankGap: number;
  /** A pack runs at this speed until it is within `runsUntil` of the wagon or a hero. */
  readonly runSpeed: number;
  readonly runsUntil: { readonly wagon: number; readonly hero: number };
  readonly drillSeconds: number;
}
