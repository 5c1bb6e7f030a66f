import type { Land } from '../../rules/battle/fieldMap';
import { SCREEN, type Bounds, type Drawing } from '../kit/drawing';
import { at, fade, flat, repeat } from '../kit/marks';
import { blob, rounded, type Point } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { fill, groundTexture } from '../terrain/ground';
import { LAND_LOOKS } from '../terrain/landLooks';
import { MapPlan, type KeepClear } from './mapPlan';
import { addRoadsAndRiver, addScenery, addStronghold } from './mapScenery';

/** The ground that each land turns into as the road nears its boss. */
const FAR_GROUND: Readonly<Record<Land, readonly [inner: string, edge: string]>> = {
  forest: ['#c2b652', '#a6b845'],
  frost: ['#a9c6ee', '#c2d8f3'],
  ash: ['#573f56', '#6b505e'],
};
/** As a share of the map's width. */
const FAR_GROUND_FROM = 0.75;
const FRONTIER_LANDS: readonly Land[] = ['forest', 'frost', 'ash'];

/** Ground that covers everything right of `border` and spills back across it in blobs. */
function spreadFrom(
  border: number,
  inner: string,
  edge: string,
  { scatter, bounds }: MapPlan,
): string {
  const [right, bottom] = [bounds.width + 220, bounds.height + 200];
  const coast = Array.from({ length: Math.ceil(bounds.height / 40) + 3 }, (_, index): Point => [
    border + Math.sin(index * 0.7 + border) * 30 + scatter() * 36 - 18,
    index * 40 - 40,
  ]);
  const outline = rounded([
    [right, -200],
    [border, -200],
    ...coast,
    [border, bottom],
    [right, bottom],
  ]);
  const spill = (colour: string, reach: number): string =>
    repeat(44, () =>
      flat(
        blob(
          border + 14 - scatter() * reach,
          scatter() * bounds.height,
          12 + scatter() * 34,
          5 + scatter() * 10,
          scatter,
        ),
        colour,
      ),
    );
  return (
    at(-18, 4, flat(outline, edge)) + spill(edge, 84) + flat(outline, inner) + spill(inner, 50)
  );
}

function finish(ground: string, plan: MapPlan): Drawing {
  const { bounds } = plan;
  return { markup: ground + plan.scenery() + fill(bounds, 'url(#vignette)'), bounds };
}

/** A chapter's land, with its stronghold behind the rightmost node. */
export function paintLand(land: Land, seed: number, keepClear: KeepClear, bounds: Bounds): Drawing {
  const scatter = seeded(seed);
  const plan = new MapPlan(keepClear, scatter, bounds);
  const look = LAND_LOOKS[land];
  const [bossX, bossY] = keepClear.nodes.toSorted((a, b) => b[0] - a[0])[0] ?? [
    bounds.width,
    bounds.height / 2,
  ];
  const ground =
    fill(bounds, look.ground) +
    groundTexture(bounds, look, scatter) +
    fade(0.8, spreadFrom(FAR_GROUND_FROM * bounds.width, ...FAR_GROUND[land], plan)) +
    addStronghold(plan, land, [bossX + 8, bossY - 96], 1.2) +
    addRoadsAndRiver(plan, land) +
    addScenery(plan, land, bounds);
  return finish(ground, plan);
}

/** The three lands side by side, a third of the screen each. */
export function paintFrontierLand(keepClear: KeepClear, height: number): Drawing {
  const bounds = { ...SCREEN, height };
  const scatter = seeded(12);
  const plan = new MapPlan(keepClear, scatter, bounds);
  const width = SCREEN.width / FRONTIER_LANDS.length;
  const regions = FRONTIER_LANDS.map((land, index) => ({
    land,
    look: LAND_LOOKS[land],
    area: { ...bounds, x: index * width, width },
  }));
  const soil = regions.map(({ look, area }) => {
    const base =
      area.x === 0 ? fill(bounds, look.ground) : spreadFrom(area.x, look.ground, look.dark, plan);
    const heart = area.x === 0 ? area : { ...area, x: area.x + 110, width: width - 110 };
    return base + groundTexture(heart, look, scatter);
  });
  const strongholds = regions.map(({ land, area }) => {
    const spot = plan.findSpot(
      { x: area.x + width * 0.35, y: 130, width: width * 0.48, height: height - 300 },
      66,
    );
    return spot ? addStronghold(plan, land, [spot[0], spot[1] + 32], 0.8) : '';
  });
  const scenery = regions.map(({ land, area }) => addScenery(plan, land, area));
  return finish([...soil, ...strongholds, plan.paving(), ...scenery].join(''), plan);
}
