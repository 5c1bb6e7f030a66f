import type { Land } from '../../rules/battle/fieldMap';
import { memoise, SCREEN, type Bounds, type Drawing } from '../kit/drawing';
import { at, contour, depthSorted, scaled, shadow, type Placed } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import type { Point } from '../kit/paths';
import { seeded, type Scatter } from '../kit/scatter';
import { brazier, fence, house, STRONGHOLDS, windmill } from '../props/buildings';
import { landProps } from '../props/landProps';
import { barrel } from '../props/trinkets';
import { fill } from '../terrain/ground';
import { LAND_LOOKS, type LandLook } from '../terrain/landLooks';
import { paintRoads } from '../terrain/roads';
import { resample, roundCorners } from '../terrain/trail';
import { distance, plain, SKIES } from './skies';

export type Scene = Land | 'village';

export const HOURS = ['day', 'dusk', 'night', 'dawn'] as const;

export type Hour = (typeof HOURS)[number];

/** The light that each hour lays over the whole picture. */
const WASHES: Readonly<Record<Exclude<Hour, 'day'>, string>> = {
  dusk: '#c8462a38',
  night: '#16165a73',
  dawn: '#ffc8e038',
};

const HORIZON = 292;
const GROUND: Bounds = { x: 0, y: HORIZON, width: SCREEN.width, height: SCREEN.height - HORIZON };

/** A prop's place and size. Things grow towards the bottom of the picture. */
type Spot = readonly [x: number, y: number, scale: number];

const TREE_SPOTS: readonly Spot[] = [
  [30, 305, 2.1],
  [120, 300, 1.7],
  [196, 304, 1.5],
  [262, 298, 1.1],
  [78, 338, 2.5],
  [-6, 392, 3.4],
  [160, 330, 1.8],
  [1250, 304, 2.2],
  [1168, 302, 1.6],
  [1100, 300, 1.3],
  [1206, 344, 2.4],
  [1292, 410, 3.5],
];
const ROCK_SPOTS: readonly Spot[] = [
  [226, 334, 1.3],
  [1110, 346, 1.6],
  [44, 610, 2.6],
  [1236, 660, 3],
];
const PLANT_SPOTS: readonly Spot[] = [
  [310, 312, 1.3],
  [110, 384, 2],
  [1040, 318, 1.3],
  [1186, 400, 2],
  [20, 726, 4.4],
  [130, 730, 3],
  [1150, 728, 3.2],
  [1270, 734, 4],
];
const PROP_SPOTS: readonly Spot[] = [
  [150, 408, 1.6],
  [1120, 580, 2],
  [120, 650, 2.4],
  [1040, 668, 2.2],
];

/** Fills the spots from `choices` in turn. */
function arrange(spots: readonly Spot[], choices: readonly string[]): Placed[] {
  return spots.map(([x, y, scale], index) => [
    x,
    y,
    scaled(scale, choices[index % choices.length] ?? ''),
  ]);
}

/** A road across the view that widens into a square, laid small and then stretched towards the viewer. */
function pavedSquare(look: LandLook, scatter: Scatter): string {
  const area = { x: -40, y: -120, width: 800, height: 240 };
  const roads = [-58, 0, 58].map((bulge) => {
    const waypoints: Point[] = [
      [-40, 0],
      [70, 0],
      [170, bulge],
      [540, bulge],
      [640, 0],
      [760, 0],
    ];
    return resample(roundCorners(waypoints, 60), 12);
  });
  return at(0, 478, paintRoads(roads, area, look, scatter), 0, 1.8, 1.2);
}

function villageProps(): Placed[] {
  const homes: Spot[] = [
    [110, 372, 4.6],
    [290, 326, 3.4],
    [440, 304, 2.3],
    [850, 304, 2.2],
    [990, 326, 3.3],
    [1180, 376, 4.7],
    [560, 296, 1.5],
  ];
  const roofs = [PALETTE.red, PALETTE.blue, '#e8961f', '#3fae5a'];
  const keg = shadow(8) + contour(barrel());
  return [
    ...arrange(
      [
        [200, 300, 2.6],
        [370, 296, 1.8],
        [10, 310, 3],
        [920, 296, 1.9],
        [1090, 300, 2.7],
        [1270, 310, 3],
        [505, 292, 1.1],
        [790, 292, 1.2],
      ],
      landProps('forest').trees,
    ),
    ...arrange(homes, roofs.map(house)),
    ...arrange([[700, 296, 2]], [windmill()]),
    ...arrange(
      [
        [206, 386, 2.6],
        [232, 394, 2.2],
        [1076, 384, 2.6],
      ],
      [keg],
    ),
    ...arrange(
      [
        [-6, 600, 3],
        [1170, 606, 3],
      ],
      [fence(4)],
    ),
    ...arrange(
      [
        [372, 338, 2],
        [908, 338, 2],
      ],
      [brazier()],
    ),
    ...arrange(PLANT_SPOTS.slice(4), landProps('forest').plants),
  ];
}

function wildProps(land: Land): Placed[] {
  const { trees, conifers, rocks, plants, props } = landProps(land);
  const woods = trees.flatMap((tree, index) => [tree, ...conifers.slice(index, index + 1)]);
  return [
    ...arrange([[960, 288, 1.05]], [STRONGHOLDS[land]()]),
    ...arrange(TREE_SPOTS, woods),
    ...arrange(ROCK_SPOTS, rocks),
    ...arrange(PLANT_SPOTS, plants),
    ...arrange(PROP_SPOTS, props),
  ];
}

/** A 1280 by 720 backdrop, seen from the side: quiet in the middle, and flat from y 300 down. */
export function sceneArtAt(scene: Scene, hour: Hour): Drawing {
  const land = scene === 'village' ? 'forest' : scene;
  const look = LAND_LOOKS[land];
  const scatter = seeded(scene.length * 7919 + scene.charCodeAt(1));
  const props = scene === 'village' ? villageProps() : wildProps(land);
  // Smoke hides the sky over the ashlands at any hour.
  const sky = SKIES[hour === 'day' || land === 'ash' ? land : hour];
  const markup =
    distance(sky, SCREEN.width, HORIZON, scatter) +
    plain(GROUND, look, scatter) +
    pavedSquare(look, scatter) +
    depthSorted(props) +
    (hour === 'day' ? '' : fill(SCREEN, WASHES[hour])) +
    fill(SCREEN, 'url(#vignette)');
  return { markup, bounds: SCREEN };
}

export const sceneArt = memoise((scene: Scene): Drawing => sceneArtAt(scene, 'day'));
