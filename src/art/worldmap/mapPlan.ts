import type { Bounds } from '../kit/drawing';
import { depthSorted, line, scaled, type Placed } from '../kit/marks';
import { polyline, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pointIn } from '../terrain/ground';
import { gap, resample, type Trail } from '../terrain/trail';

/** What the interface draws over the land, in pixels. */
export interface KeepClear {
  nodes: readonly Point[];
  roads: readonly (readonly Point[])[];
}

const NODE_RADIUS = 50;
const ROAD_RADIUS = 15;

/** Tracks which ground is taken while a map's scenery is laid out. */
export class MapPlan {
  readonly roads: readonly Trail[];
  private readonly claims: { centre: Point; radius: number }[] = [];
  private readonly placed: Placed[] = [];
  private readonly symbols = new Map<string, string>();

  constructor(
    readonly keepClear: KeepClear,
    readonly scatter: Scatter,
    readonly bounds: Bounds,
  ) {
    this.roads = keepClear.roads.map((road) => resample(road, 6));
    for (const [x, y] of keepClear.nodes) this.claim([x, y + 6], NODE_RADIUS);
    for (const point of keepClear.roads.flatMap((road) => resample(road, 14)))
      this.claim(point, ROAD_RADIUS);
  }

  claim(centre: Point, radius: number): void {
    this.claims.push({ centre, radius });
  }

  isFree(centre: Point, radius: number): boolean {
    return this.claims.every((claim) => gap(claim.centre, centre) >= claim.radius + radius);
  }

  /** Claims a free spot of `radius` in `area`, if one turns up in a few dozen tries. */
  findSpot(area: Bounds, radius: number): Point | undefined {
    for (let attempt = 0; attempt < 60; attempt++) {
      const spot = pointIn(area, this.scatter);
      if (!this.isFree(spot, radius)) continue;
      this.claim(spot, radius * 0.8);
      return spot;
    }
    return undefined;
  }

  /** Each distinct prop is written once, however often it stands. */
  stand([x, y]: Point, markup: string, scale: number): void {
    const id = this.symbols.get(markup) ?? `prop${this.symbols.size}`;
    this.symbols.set(markup, id);
    this.placed.push([x, y, scaled(Math.round(scale * 100) / 100, `<use href="#${id}"/>`)]);
  }

  /** All the roads in one stroke, so that forks show no seam. */
  paving(): string {
    const network = this.keepClear.roads.map(polyline).join('');
    return line(network, '#5a3d22', 17, 'opacity=".55"') + line(network, '#e0c48a', 13);
  }

  scenery(): string {
    const symbols = [...this.symbols].map(([markup, id]) => `<g id="${id}">${markup}</g>`);
    return `<defs>${symbols.join('')}</defs>${depthSorted(this.placed)}`;
  }
}
