import type { Land } from '../../rules/battle/fieldMap';
import { SCREEN, type Bounds } from '../kit/drawing';
import { at, fade, glow, repeat } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import type { Point } from '../kit/paths';
import { brazier, fence, house, STRONGHOLDS, tent, windmill } from '../props/buildings';
import { landProps } from '../props/landProps';
import { EMBER, SNOW } from '../props/plants';
import { crystals, ICE, mountain } from '../props/stones';
import { standAt } from '../terrain/fieldDecoration';
import { pickFrom, pointIn, woodFloor } from '../terrain/ground';
import { LAND_LOOKS } from '../terrain/landLooks';
import { bridge, ledge, pool, river } from '../terrain/landforms';
import type { MapPlan } from './mapPlan';
import { planRiver } from './planRiver';

interface Region {
  peak: readonly [rock: string, cap: string];
  /** Counts for a whole screen of this land. */
  mountains: number;
  pools: number;
  /** From -1 to 1: the higher, the smaller its woods. */
  openness: number;
  dwellings: () => string[];
}

const REGIONS: Readonly<Record<Land, Region>> = {
  forest: {
    peak: ['#9a98ac', '#fff'],
    mountains: 5,
    pools: 2,
    openness: 0.15,
    dwellings: () => [
      house(PALETTE.red),
      windmill(),
      house(PALETTE.blue),
      house('#e8961f'),
      at(-24, 0, fence(5)),
      tent('#b5562e'),
    ],
  },
  frost: {
    peak: ['#8f9cc4', '#fff'],
    mountains: 24,
    pools: 2,
    openness: 0.4,
    dwellings: () => [house(SNOW), tent(PALETTE.blue), house('#bfe0f5'), crystals(ICE)],
  },
  ash: {
    peak: ['#6b566e', EMBER],
    mountains: 20,
    pools: 6,
    openness: 0.62,
    dwellings: () => [tent('#8f1730'), brazier(), tent('#4a3c58'), brazier()],
  },
};

function countIn(area: Bounds, perScreen: number): number {
  return Math.ceil((perScreen * area.width * area.height) / (SCREEN.width * SCREEN.height));
}

/** The roads, bridged where they cross a river, if the map has room for one. */
export function addRoadsAndRiver(plan: MapPlan, land: Land): string {
  const planned = planRiver(plan);
  if (!planned) return plan.paving();
  const { course, bridges } = planned;
  for (const point of course) plan.claim(point, 26);
  return (
    river(course, LAND_LOOKS[land], plan.scatter) + plan.paving() + bridges.map(bridge).join('')
  );
}

/** The land's stronghold on its crag; `foot` is the ground at its gate. */
export function addStronghold(plan: MapPlan, land: Land, foot: Point, scale: number): string {
  const [x, y] = foot;
  const crag = at(0, -4, ledge(76, 20, 18, LAND_LOOKS[land], plan.scatter));
  plan.stand(foot, crag + STRONGHOLDS[land](), scale);
  plan.claim([x, y - 30 * scale], 78 * scale);
  const aura = { forest: 'gold', frost: 'magic', ash: 'fire' } as const;
  return fade(0.7, glow(x, y - 40 * scale, 120 * scale, aura[land]));
}

function addPools(plan: MapPlan, land: Land, area: Bounds): string {
  return repeat(countIn(area, REGIONS[land].pools), () => {
    const radius = 30 + plan.scatter() * 26;
    const spot = plan.findSpot({ ...area, y: 120, height: area.height - 240 }, radius + 6);
    return spot ? at(...spot, pool(radius, radius * 0.45, LAND_LOOKS[land], plan.scatter)) : '';
  });
}

/** Ranges along the top and bottom, thicker towards the far end of the road. */
function addMountains(plan: MapPlan, land: Land, area: Bounds): void {
  const { peak, mountains } = REGIONS[land];
  const peaks = [1, 40, 90].map((seed) => mountain(seed, ...peak));
  for (let left = countIn(area, mountains), tries = 0; left > 0 && tries < 400; tries++) {
    const scale = 0.75 + plan.scatter() * 0.7;
    const x = area.x + area.width * (1 - plan.scatter() * Math.min(1, mountains / 16));
    const y =
      plan.scatter() < 0.6 ? 70 + plan.scatter() * 130 : area.height - 150 + plan.scatter() * 130;
    const middle: Point = [x, y - 22 * scale];
    if (!plan.isFree(middle, 36 * scale)) continue;
    plan.claim(middle, 26 * scale);
    plan.stand([x, y], pickFrom(peaks, plan.scatter), scale);
    left--;
  }
}

function addDwellings(plan: MapPlan, land: Land, area: Bounds): void {
  const hamlet = {
    x: area.x + 24,
    y: 190,
    width: Math.min(area.width, 260),
    height: area.height - 350,
  };
  for (const dwelling of REGIONS[land].dwellings()) {
    const spot = plan.findSpot(hamlet, 28);
    if (spot) plan.stand([spot[0], spot[1] + 16], dwelling, 0.95);
  }
}

/** Woods in masses and at the borders, with a little undergrowth between. Returns their floor. */
function addWoods(plan: MapPlan, land: Land, area: Bounds): string {
  const { scatter } = plan;
  const props = landProps(land);
  const { openness } = REGIONS[land];
  const phase = scatter() * 6;
  const trunks: Point[] = [];
  for (let attempt = 0; attempt < countIn(area, 3600); attempt++) {
    const [x, y] = pointIn(area, scatter);
    const borderPull = Math.max(0, 175 - y, y - (area.height - 165)) / 110;
    const wooded =
      Math.sin(x / 74 + phase) * Math.cos(y / 62 + phase) + borderPull > openness + 0.2;
    if ((!wooded && scatter() > 0.05) || !plan.isFree([x, y - 16], 17)) continue;
    plan.claim([x, y - 16], 7);
    const family = wooded
      ? props[standAt([x, y], scatter)]
      : [...props.rocks, ...props.plants, ...props.props];
    plan.stand([x, y], pickFrom(family, scatter), 0.62 + scatter() * 0.2);
    if (wooded) trunks.push([x, y]);
  }
  return fade(0.7, woodFloor(trunks, 27, LAND_LOOKS[land]));
}

/** Stands a land's scenery in `area` and returns what lies flat beneath it. */
export function addScenery(plan: MapPlan, land: Land, area: Bounds): string {
  addDwellings(plan, land, area);
  const pools = addPools(plan, land, area);
  addMountains(plan, land, area);
  return addWoods(plan, land, area) + pools;
}
