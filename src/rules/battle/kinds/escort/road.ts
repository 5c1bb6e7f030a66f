import type { Tile } from '../../../core/geometry';

export type StopKind = 'barricade' | 'bridge' | 'gate' | 'ambush';

/** How many planks a broken bridge lacks. They are laid one by one as it is mended. */
export const GAP_PLANKS = 5;

/** Something on the road that halts the wagon. The stretch before it has a wave of its own. */
export interface RoadStop {
  readonly kind: StopKind;
  readonly tile: Tile;
  /** Where a hero stands to open it, if not on `tile`: a gate's winch. */
  readonly site?: Tile;
  /** The lanes of that wave: one that joins the stretch midway, and one that comes out at the stop. */
  readonly lanes: readonly [flank: number, beyond: number];
}

/** An escort's way. It is the map's first lane, which never turns back to the west. */
export interface Road {
  readonly stops: readonly RoadStop[];
  readonly camp: Tile;
}

export interface EscortTuning {
  /** In pixels a second. */
  readonly wagonSpeed: number;
  readonly touch: {
    /** In pixels from its side: how near an enemy that is after the wagon halts it, and how near any other. */
    readonly reach: number;
    readonly brush: number;
    /** How long it takes to get going again. */
    readonly seconds: number;
  };
  readonly barricade: { readonly enemyId: string };
  /** Mending a bridge or winding a gate: one hero's time, and how near heroes and enemies count, in pixels. */
  readonly work: {
    readonly seconds: number;
    readonly reach: number;
    readonly hinderedWithin: number;
  };
  /** Its size as a percentage of the stretch's wave, and how far from the road it lies, in tiles. */
  readonly ambush: { readonly share: number; readonly tilesOff: number };
  /** The horde sets out this many seconds late, and takes this long over the whole road. */
  readonly horde: {
    readonly headStart: number;
    readonly seconds: number;
    /** While it is on the wagon, it sends an enemy this often, from this many tiles back. */
    readonly interval: number;
    readonly tilesBack: number;
    /** It sends one more at a time for each this many seconds that it has been there. */
    readonly swellsEvery: number;
  };
}

export function roadOf(map: { readonly id: string; readonly road?: Road }): Road {
  if (!map.road) throw new Error(`${map.id} has no road to escort a wagon along`);
  return map.road;
}
