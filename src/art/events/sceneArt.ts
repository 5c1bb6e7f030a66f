import type { Land } from '../../rules/battle/fieldMap';
import { memoise, type Bounds, type Drawing } from '../kit/drawing';
import {
  at,
  clip,
  contour,
  depthSorted,
  fade,
  flat,
  line,
  repeat,
  shadow,
  type Placed,
} from '../kit/marks';
import { mix, PALETTE, shade } from '../kit/palette';
import { blob } from '../kit/paths';
import { seeded, type Scatter } from '../kit/scatter';
import { brazier, fence, house, STRONGHOLDS, windmill } from '../props/buildings';
import { landProps } from '../props/landProps';
import { scaled } from '../props/standing';
import { barrel } from '../props/trinkets';
import { fill, pointIn } from '../terrain/ground';
import { LAND_LOOKS, type LandLook } from '../terrain/landLooks';
import { SCREEN } from '../worldmap/mapPlan';
import { distance, plain, SKIES } from './skies';

export type Scene = Land | 'village';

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
  [60, 470, 2],
  [1228, 500, 2],
  [120, 650, 2.4],
  [1130, 640, 2.2],
];

/** Fills the spots from `choices` in turn. */
function arrange(spots: readonly Spot[], choices: readonly string[]): Placed[] {
  return spots.map(([x, y, scale], index) => [
    x,
    y,
    scaled(scale, choices[index % choices.length] ?? ''),
  ]);
}

/** Bare, trodden earth in the middle of the view, with a few old paving stones. */
function clearing(look: LandLook, scatter: Scatter): string {
  const outline = blob(640, 480, 520, 135, scatter, 26, 0.12);
  const stones = repeat(46, () => {
    const stone = blob(
      ...pointIn({ x: 250, y: 390, width: 780, height: 180 }, scatter),
      12 + scatter() * 14,
      5 + scatter() * 4,
      scatter,
      6,
      0.3,
    );
    return (
      at(0, 2.5, flat(stone, shade(look.road.mortar, 0.12))) +
      flat(stone, mix(...look.road.stones, scatter()))
    );
  });
  return (
    line(outline, look.dark, 22) +
    flat(outline, look.road.bank) +
    clip(outline, at(0, 6, flat(outline, look.road.dirt))) +
    flat(blob(640, 484, 430, 100, scatter, 20, 0.2), look.road.mortar) +
    fade(0.6, stones)
  );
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
        [-6, 560, 3],
        [1170, 570, 3],
      ],
      [fence(4)],
    ),
    ...arrange(
      [
        [372, 352, 2],
        [908, 352, 2],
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
export const sceneArt = memoise((scene: Scene): Drawing => {
  const land = scene === 'village' ? 'forest' : scene;
  const look = LAND_LOOKS[land];
  const scatter = seeded(scene.length * 7919 + scene.charCodeAt(1));
  const props = scene === 'village' ? villageProps() : wildProps(land);
  const markup =
    distance(SKIES[land], SCREEN.width, HORIZON, scatter) +
    plain(GROUND, look, scatter) +
    clearing(look, scatter) +
    depthSorted(props) +
    fill(SCREEN, 'url(#vignette)');
  return { markup, bounds: SCREEN };
});
