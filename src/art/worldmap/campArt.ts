import type { Land } from '../../rules/battle/fieldMap';
import { memoise, type Bounds, type Drawing } from '../kit/drawing';
import { depthSorted, type Placed } from '../kit/marks';
import type { Point } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { landProps } from '../props/landProps';
import { fill, groundTexture, pickFrom } from '../terrain/ground';
import { LAND_LOOKS } from '../terrain/landLooks';
import { paintRoads } from '../terrain/roads';
import { resample } from '../terrain/trail';

const CAMP: Bounds = { x: -200, y: -235, width: 400, height: 440 };
const ROAD: readonly Point[] = [
  [-240, 0],
  [240, 0],
];
const TREES: readonly Point[] = [
  [-190, -190],
  [-140, -200],
  [-90, -212],
  [-184, -140],
  [190, -186],
  [146, -198],
  [96, -214],
  [192, -132],
  [-196, 170],
  [198, 176],
];
const PLANTS: readonly Point[] = [
  [-140, -160],
  [130, -156],
  [-170, 90],
  [172, 76],
  [-90, 160],
  [110, 156],
];

/** A stretch of road with room for the wagon at its origin, and for the party round it. */
export const campArt = memoise((land: Land): Drawing => {
  const scatter = seeded(41);
  const look = LAND_LOOKS[land];
  const { trees, plants } = landProps(land);
  const plant = (spots: readonly Point[], choices: readonly string[]): Placed[] =>
    spots.map(([x, y]) => [x, y, pickFrom(choices, scatter)]);
  const markup =
    fill(CAMP, look.ground) +
    groundTexture(CAMP, look, scatter) +
    paintRoads([resample(ROAD, 12)], CAMP, look, scatter) +
    depthSorted([...plant(TREES, trees), ...plant(PLANTS, plants)]);
  return { markup, bounds: CAMP };
});
