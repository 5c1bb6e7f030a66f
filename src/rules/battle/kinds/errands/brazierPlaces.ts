import { centreOf, distance, isWithin, TILE_UNITS, type Point } from '../../../core/geometry';
import { lowestBy, sumOf } from '../../../core/numbers';
import type { Battle } from '../../battle';
import { pointOnTrack } from '../../ground/lanes';
import { errandTuning, unitsOf } from './errand';
import { freePlaces } from './sites';

/** In tiles: how far off the ring round the wagon one may stand. */
const RING_SLACK = 2;
/** Braziers this near each other are a poor choice, whatever they light. */
const APART = 7;
/** In tiles of road. */
const PLOT_WORTH = 3;

/** Beside the roads and plots round the wagon, each lighting what the others leave dark. */
export function brazierPlaces(battle: Battle, count: number): Point[] {
  const { map, state, terrain } = battle;
  const { fromWagon, light } = errandTuning(battle).night;
  const plots = map.slots.map(centreOf);
  const road = terrain.tracks.flatMap((track) =>
    Array.from({ length: Math.floor(track.length / TILE_UNITS) }, (_, step) =>
      pointOnTrack(track, step * TILE_UNITS),
    ),
  );
  const places = freePlaces(battle);
  const chosen: Point[] = [];

  function worthOf(place: Point): number {
    const lights = (from: Point, point: Point): boolean =>
      isWithin(from, point, unitsOf(light.brazier));
    const isNewlyLit = (point: Point): boolean =>
      lights(place, point) && !chosen.some((other) => lights(other, point));
    const offRing = Math.abs(distance(place, state.base) - unitsOf(fromWagon));
    const crowding = sumOf(chosen, (other) => Math.max(0, unitsOf(APART) - distance(other, place)));
    const lit = road.filter(isNewlyLit).length + PLOT_WORTH * plots.filter(isNewlyLit).length;
    return lit - crowding - Math.max(0, offRing - unitsOf(RING_SLACK));
  }

  while (chosen.length < count) {
    const best = lowestBy(places, (place) => -worthOf(place));
    if (!best) break;
    chosen.push(best);
  }
  return chosen;
}
