import type { Scatter } from './scatter';

// Each function returns SVG path data, in game pixels.

export type Point = readonly [x: number, y: number];

function coordinates([x, y]: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function between(from: Point, to: Point, amount: number): Point {
  return [from[0] + (to[0] - from[0]) * amount, from[1] + (to[1] - from[1]) * amount];
}

export function ellipse(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

/** A rectangle from its top left corner, with corners of radius `r`. */
export function box(x: number, y: number, width: number, height: number, r = 1): string {
  const across = width - 2 * r;
  const down = height - 2 * r;
  return (
    `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}` +
    `h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}Z`
  );
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(coordinates).join('L')}`;
}

/** A closed polygon with rounded corners; `smoothness` 0.5 leaves no straight edge. */
export function rounded(points: readonly Point[], smoothness = 0.5): string {
  const corners = points.map((corner, index) => {
    const entry = between(corner, points.at(index - 1) ?? corner, smoothness);
    const exit = between(corner, points[(index + 1) % points.length] ?? corner, smoothness);
    return `${coordinates(entry)}Q${coordinates(corner)} ${coordinates(exit)}`;
  });
  return `M${corners.join('L')}Z`;
}

function unevenRing(
  centre: Point,
  radii: Point,
  scatter: Scatter,
  count: number,
  wobble: number,
): Point[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + scatter() * 0.4) / count) * Math.PI * 2;
    const reach = 1 + (scatter() - 0.5) * wobble;
    return [
      centre[0] + Math.cos(angle) * radii[0] * reach,
      centre[1] + Math.sin(angle) * radii[1] * reach,
    ];
  });
}

/** A smooth, uneven patch. */
export function blob(
  x: number,
  y: number,
  rx: number,
  ry: number,
  scatter: Scatter,
  corners = 11,
  wobble = 0.45,
): string {
  return rounded(unevenRing([x, y], [rx, ry], scatter, corners, wobble));
}

/** A scalloped outline: foliage, smoke, clouds. */
export function puff(
  x: number,
  y: number,
  rx: number,
  ry: number,
  scatter: Scatter,
  scallops = 9,
  wobble = 0.14,
): string {
  const points = unevenRing([x, y], [rx, ry], scatter, scallops, wobble);
  const arcs = points.map((to, index) => {
    const from = points.at(index - 1) ?? to;
    const radius = (Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.6).toFixed(1);
    return `A${radius} ${radius} 0 0 1 ${coordinates(to)}`;
  });
  return `${polyline(points.slice(-1))}${arcs.join('')}Z`;
}

export function star(x: number, y: number, outer: number, inner: number, tips: number): string {
  const points = Array.from({ length: tips * 2 }, (_, index): Point => {
    const angle = (index / tips) * Math.PI;
    const radius = index % 2 ? inner : outer;
    return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
  });
  return `${polyline(points)}Z`;
}
