import type { Bounds } from '../kit/drawing';
import { at, flat } from '../kit/marks';
import { light, mix, shade } from '../kit/palette';
import { between, rounded, type Point } from '../kit/paths';
import { seeded, type Scatter } from '../kit/scatter';
import type { RoadLook } from './landLooks';
import { gap, gapTo } from './trail';

// Cobbles are the Voronoi cells of a jittered grid, squashed because the ground is seen at a slant.

const SQUASH = 0.72;
const CELL_WIDTH = 24;
const CELL_HEIGHT = 21;
const MORTAR = 1.5;
const PAVED_HALF_WIDTH = 32;
const TONES = 4;

function siteAt(column: number, row: number): Point {
  const scatter = seeded(Math.imul(column * 7919 + row * 104729, column * 31 + row * 17 + 1009));
  scatter();
  return [
    (column + (row & 1) / 2 + scatter() * 0.7) * CELL_WIDTH,
    (row + scatter() * 0.7) * CELL_HEIGHT,
  ];
}

/** The part of `polygon` that is nearer to `site` than to `rival`, less the mortar. */
function cutBack(polygon: readonly Point[], site: Point, rival: Point): Point[] {
  const apart = gap(site, rival);
  const overshoot = ([x, y]: Point): number =>
    ((x - site[0]) * (rival[0] - site[0]) + (y - site[1]) * (rival[1] - site[1])) / apart -
    (apart / 2 - MORTAR);
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length] ?? from;
    const share = overshoot(from) / (overshoot(from) - overshoot(to));
    const kept: Point[] = overshoot(from) <= 0 ? [from] : [];
    if (share > 0 && share < 1) kept.push(between(from, to, share));
    return kept;
  });
}

function stoneOutline(column: number, row: number): string {
  const site = siteAt(column, row);
  const [x, y] = site;
  let polygon: Point[] = [
    [x - 20, y - 20],
    [x + 20, y - 20],
    [x + 20, y + 20],
    [x - 20, y + 20],
  ];
  for (let down = -1; down <= 1; down++) {
    for (let across = -2; across <= 2; across++) {
      if (down !== 0 || across !== 0)
        polygon = cutBack(polygon, site, siteAt(column + across, row + down));
    }
  }
  return rounded(
    polygon.map(([px, py]) => [px, py * SQUASH]),
    0.3,
  );
}

/** Paves the middle of a road. The grid is the world's, so roads that meet share their stones. */
export function cobbles(
  road: readonly Point[],
  area: Bounds,
  look: RoadLook,
  scatter: Scatter,
): string {
  const byTone = Array.from({ length: TONES }, () => '');
  const rowHeight = CELL_HEIGHT * SQUASH;
  for (let row = Math.floor(area.y / rowHeight); row * rowHeight < area.y + area.height; row++) {
    const nearby = road.filter(
      (point) => Math.abs(point[1] - row * rowHeight) < PAVED_HALF_WIDTH * 2,
    );
    for (
      let column = Math.floor(area.x / CELL_WIDTH);
      column * CELL_WIDTH < area.x + area.width;
      column++
    ) {
      const [x, y] = siteAt(column, row);
      const paved = gapTo(nearby, [x, y * SQUASH]) < PAVED_HALF_WIDTH + scatter() * 8;
      if (paved && scatter() > 0.06)
        byTone[Math.floor(scatter() * TONES)] += stoneOutline(column, row);
    }
  }
  return byTone
    .map((stones, tone) => {
      const colour = mix(...look.stones, tone / (TONES - 1));
      return (
        at(0, 1.8, flat(stones, shade(look.mortar, 0.16))) +
        flat(stones, light(colour, 0.4)) +
        at(0.3, 0.9, flat(stones, colour))
      );
    })
    .join('');
}
