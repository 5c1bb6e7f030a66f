import type { FieldMap, TileKind } from '../../rules/battle/fieldMap';
import type { Bounds } from '../kit/drawing';
import type { Scatter } from '../kit/scatter';

/** Where every arena's back wall meets its floor, in world pixels. */
export const WALL_FOOT = 160;
/** What lies in front of the back wall, as far as the tiles go. */
export const FLOOR: Bounds = { x: 0, y: WALL_FOOT, width: 1056, height: 480 };

/** All that a wall needs, so that one can be painted without a map. */
export type Canvas = Pick<Site, 'bounds' | 'scatter'>;

/** What a scene is painted on. */
export interface Site {
  readonly map: FieldMap;
  /** All that the camera can see. */
  readonly bounds: Bounds;
  readonly scatter: Scatter;
  /** Where along the back wall the boss's gate is. */
  readonly gateX: number;
  /** Path data for the ground that tiles of this kind cover. */
  readonly outline: (kind: TileKind) => string;
}

/**
 * Drawings to choose from. The first four stand on the tiles of their name. `edge` lines the near
 * side of the floor, and is low so that it hides nobody; `beyond` fills the rest of the wall tiles.
 * An empty drawing leaves a gap.
 */
export type Standing = Partial<
  Record<'pillar' | 'rock' | 'grave' | 'landmark' | 'edge' | 'beyond', readonly string[]>
>;

export interface ArenaScene {
  /** Everything that no unit can walk behind, in world pixels. Cliff tiles are for it to cover. */
  readonly ground: (site: Site) => string;
  readonly standing: () => Standing;
}
