import type { Bounds } from '../kit/drawing';
import type { Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { gap, gapTo, resample, roundCorners, type Trail } from '../terrain/trail';
import type { MapPlan } from './mapPlan';

const ATTEMPTS = 1500;
const NODE_CLEARANCE = 52;
/** A road this near the middle of the river needs a deck. */
const BRIDGE_REACH = 31;
/** A longer deck would run along the river, not across it. */
const LONGEST_BRIDGE = 88;
/** Between the middle lines of two decks. */
const BRIDGE_SPACING = 40;

export interface RiverPlan {
  readonly course: Trail;
  readonly bridges: readonly Trail[];
}

/** A winding line from above the map to below it. */
function randomCourse({ width, height }: Bounds, scatter: Scatter): Trail {
  const x = width * (0.15 + scatter() * 0.6);
  const bends = Array.from({ length: 8 }, (_, index): Point => [
    x + (scatter() - 0.5) * 130,
    (index * (height + 85)) / 7 - 40,
  ]);
  return resample(roundCorners(bends, 70), 12);
}

/** The stretches of a road that are over or beside the water. */
function wetStretches(road: Trail, course: Trail): Trail[] {
  const stretches: Point[][] = [[]];
  for (const point of road) {
    if (gapTo(course, point) < BRIDGE_REACH) stretches.at(-1)?.push(point);
    else stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function isLeftOf(course: Trail, [x, y]: Point): boolean {
  const abreast = course.find((point) => point[1] >= y);
  return abreast !== undefined && x < abreast[0];
}

function crossesSquarely(stretch: Trail, course: Trail): boolean {
  const [start, end] = [stretch[0], stretch.at(-1)];
  if (!start || !end) return false;
  return gap(start, end) <= LONGEST_BRIDGE && isLeftOf(course, start) !== isLeftOf(course, end);
}

/** One bridge for each road that meets the river, unless a road runs along it or two decks touch. */
function bridgesOver(course: Trail, roads: readonly Trail[]): Trail[] | undefined {
  const bridges: Trail[] = [];
  for (const road of roads) {
    const [deck, another] = wetStretches(road, course);
    if (!deck) continue;
    const isCrowded = bridges.flat().some((point) => gapTo(deck, point) < BRIDGE_SPACING);
    if (another || isCrowded || !crossesSquarely(deck, course)) return undefined;
    bridges.push(deck);
  }
  return bridges;
}

/** A river that misses the nodes and that every road crosses cleanly, if one can be found. */
export function planRiver({ keepClear, roads, scatter, bounds }: MapPlan): RiverPlan | undefined {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const course = randomCourse(bounds, scatter);
    if (keepClear.nodes.some((node) => gapTo(course, node) < NODE_CLEARANCE)) continue;
    const bridges = bridgesOver(course, roads);
    if (bridges) return { course, bridges };
  }
  return undefined;
}
