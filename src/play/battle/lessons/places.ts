import type { Battle } from '../../../rules/battle/battle';
import { covers } from '../../../rules/battle/combat/areas';
import { featureDefOf } from '../../../rules/battle/features/footing';
import { wagonTileOf } from '../../../rules/battle/fieldMap';
import type { Sector } from '../../../rules/battle/state';
import {
  centreOf,
  distanceSquared,
  fromPixels,
  isWithin,
  TILE_UNITS,
  tileAt,
  type Point,
} from '../../../rules/core/geometry';
import { isOpen } from '../../../rules/core/grid';
import { lowestBy } from '../../../rules/core/numbers';

// Where on the ground a lesson puts its ring.

/** In tiles: how far from the wanted place a ring may be put. */
const REACH = 6;
const OFFSETS = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
const NEAREST_FIRST = OFFSETS.flatMap((down) => OFFSETS.map((across) => ({ across, down }))).sort(
  (a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down),
);

const OUTWARDS: Readonly<Record<Sector, Point>> = {
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  north: { x: 0, y: -1 },
};

/** Whether a feature that goes off by itself, as a lava vent does, would reach there. */
function isByVent(battle: Battle, point: Point): boolean {
  return battle.state.features.some((feature) => {
    const { blast } = featureDefOf(battle, feature);
    if (blast?.patience === undefined) return false;
    return isWithin(feature, point, fromPixels(blast.radius) + TILE_UNITS / 2);
  });
}

/** The middle of the nearest tile that suits, and that a hero can stand on clear of plots and vents. */
export function groundNear(
  battle: Battle,
  wanted: Point,
  suits: (point: Point) => boolean,
): Point | undefined {
  const { terrain, map } = battle;
  const { column, row } = tileAt(wanted);
  for (const { across, down } of NEAREST_FIRST) {
    const tile = { column: column + across, row: row + down };
    const point = centreOf(tile);
    const isOnPlot = map.slots.some((slot) => isWithin(centreOf(slot), point, TILE_UNITS));
    const isFree = isOpen(terrain.ground, tile) && !isOnPlot && !isByVent(battle, point);
    if (isFree && suits(point)) return point;
  }
  return undefined;
}

/** Just inside the guard ring, in the middle of one side. */
export function postOn({ state, catalogue }: Battle, sector: Sector): Point {
  const out = (catalogue.battleTuning.guardRingTiles - 1) * TILE_UNITS;
  return { x: state.base.x + OUTWARDS[sector].x * out, y: state.base.y + OUTWARDS[sector].y * out };
}

export function isUnderWarning({ state }: Battle, point: Point): boolean {
  return state.areas.some((area) => area.kind === 'warning' && area.hostile && covers(area, point));
}

/** The empty plot nearest to where the camera rests. */
export function plotInView({ state, map, objective }: Battle): number | undefined {
  const middle = objective.hasWagon ? state.base : centreOf(wagonTileOf(map));
  const empty = map.slots
    .map((tile, slot) => ({ slot, gap: distanceSquared(centreOf(tile), middle) }))
    .filter(({ slot }) => !state.towers.some((tower) => tower.slot === slot));
  return lowestBy(empty, ({ gap }) => gap)?.slot;
}
