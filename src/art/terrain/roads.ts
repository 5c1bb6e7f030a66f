import type { Bounds } from '../kit/drawing';
import { at, flat, line } from '../kit/marks';
import { light } from '../kit/palette';
import { polyline, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { cobbles } from './cobbles';
import type { LandLook } from './landLooks';
import { disc, gapTo, type Trail } from './trail';

const HALF_WIDTH = 48;
const FOOTPATH_HALF_WIDTH = 21;
const BANK_DEPTH = 2.2;

/** Tufts and grit along the outer edge of all the roads, so none falls across a junction. */
function verges(trails: readonly Trail[], look: LandLook, scatter: Scatter): string {
  const road = trails.flat();
  let marks = '';
  for (const trail of trails) {
    trail.slice(1).forEach((point, index) => {
      const previous = trail[index] ?? point;
      const heading = Math.atan2(point[1] - previous[1], point[0] - previous[0]);
      for (const reach of [HALF_WIDTH + 2, -HALF_WIDTH - 2]) {
        const x = Math.round(point[0] - Math.sin(heading) * reach);
        const y = Math.round(point[1] + Math.cos(heading) * reach);
        const roll = scatter();
        if (roll > 0.55 || gapTo(road, [x, y]) < HALF_WIDTH) continue;
        marks +=
          roll < 0.36
            ? at(x, y + 3, look.verge, 0, 0.8 + roll)
            : flat(
                disc([x + (point[0] - x) * 0.16, y + (point[1] - y) * 0.16], 2.6, 1.7),
                look.road.bank,
              );
      }
    });
  }
  return marks;
}

/** Each layer is laid for every road before the next, so forks and crossings have no seam. */
export function paintRoads(
  trails: readonly Trail[],
  area: Bounds,
  look: LandLook,
  scatter: Scatter,
): string {
  const centreLines = trails.map(polyline).join('');
  const bulges = trails
    .flat()
    .filter(() => scatter() < 0.6)
    .map(([x, y]): Point => [x + scatter() * 7 - 3.5, y + scatter() * 7 - 3.5]);
  const layer = (colour: string, halfWidth: number): string =>
    line(centreLines, colour, halfWidth * 2) +
    bulges.map((bulge) => flat(disc(bulge, halfWidth), colour)).join('');
  const { edge, bank, dirt, mortar } = look.road;
  return (
    layer(look.dark, HALF_WIDTH + 8) +
    layer(edge, HALF_WIDTH + 1.4) +
    layer(bank, HALF_WIDTH) +
    at(0, BANK_DEPTH, layer(dirt, HALF_WIDTH - BANK_DEPTH)) +
    layer(mortar, HALF_WIDTH - 12) +
    cobbles(trails.flat(), area, look.road, scatter) +
    verges(trails, look, scatter)
  );
}

/** Trodden earth that sways a little. Paved roads are laid over it. */
export function paintFootpaths(trails: readonly Trail[], look: LandLook): string {
  const sway = ([x, y]: Point): Point => [x + Math.sin(y / 47) * 6, y + Math.sin(x / 53) * 6];
  const centreLines = trails.map((trail) => polyline(trail.map(sway))).join('');
  const { bank, dirt } = look.road;
  return (
    line(centreLines, look.dark, FOOTPATH_HALF_WIDTH * 2 + 12, 'opacity=".7"') +
    line(centreLines, bank, FOOTPATH_HALF_WIDTH * 2 + 2) +
    at(0, 1, line(centreLines, dirt, FOOTPATH_HALF_WIDTH * 2 - 2)) +
    line(centreLines, light(dirt, 0.14), FOOTPATH_HALF_WIDTH)
  );
}
