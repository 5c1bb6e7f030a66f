import type { GlowKind } from './document';
import { GROUND_SHADOW, INK, light, shade } from './palette';
import { ellipse, type Point } from './paths';

// Each function returns SVG markup. Marks are joined with `+`, back to front.

export function flat(path: string, fill: string, opacity = 1): string {
  return `<path d="${path}" fill="${fill}"${opacity === 1 ? '' : ` opacity="${opacity}"`}/>`;
}

export function inked(path: string, fill: string, width = 1): string {
  return `<path d="${path}" fill="${fill}" stroke="${INK}" stroke-width="${width}"/>`;
}

export function line(path: string, colour: string = INK, width = 1, attributes = ''): string {
  return `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" ${attributes}/>`;
}

/** A thick line with an outline: limbs, hafts, ropes. */
export function rod(path: string, colour: string, width: number): string {
  return line(path, INK, width + 2) + line(path, colour, width);
}

/** Scales, then turns (degrees clockwise), then moves. A negative `scaleX` flips. */
export function at(
  x: number,
  y: number,
  markup: string,
  turn = 0,
  scaleX = 1,
  scaleY = Math.abs(scaleX),
): string {
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scaleX} ${scaleY})">${markup}</g>`;
}

export function scaled(scale: number, markup: string): string {
  return at(0, 0, markup, 0, scale);
}

/** The same mark at each of the points. */
export function stamped(points: readonly Point[], markup: string): string {
  return points.map(([x, y]) => at(x, y, markup)).join('');
}

/** The markup and its reflection about x = 0. */
export function mirrored(markup: string): string {
  return markup + at(0, 0, markup, 0, -1);
}

export function fade(opacity: number, markup: string): string {
  return `<g opacity="${opacity}">${markup}</g>`;
}

export function repeat(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** One id to each shape, so an id that appears twice on a page means the same thing twice. */
const clipIds = new Map<string, string>();

export function clip(path: string, markup: string, dx = 0, dy = 0): string {
  const shape = `<path d="${path}" transform="translate(${dx} ${dy})"/>`;
  const id = clipIds.get(shape) ?? `c${clipIds.size}`;
  clipIds.set(shape, id);
  return `<clipPath id="${id}">${shape}</clipPath><g clip-path="url(#${id})">${markup}</g>`;
}

export interface CelStyle {
  /** How far the shadow falls to the right, as a share of its depth. */
  slant?: number;
  /** Width of the outline. */
  outline?: number;
  dark?: string;
  ink?: string;
}

/** A solid part: three tones and an outline. `detail` is clipped to the shape. */
export function cel(
  path: string,
  colour: string,
  depth = 1.8,
  detail = '',
  style: CelStyle = {},
): string {
  const { slant = 0.6, outline = 1, dark = shade(colour), ink = INK } = style;
  const rim = light(colour);
  const lit =
    `<path d="${path}" fill="${rim}" stroke="${rim}" stroke-width="${depth * 4}"/>` +
    `<path d="${path}" fill="${colour}" transform="translate(${depth * 0.4} ${depth * 0.55 + 0.4})"/>`;
  return (
    flat(path, dark) +
    clip(path, clip(path, lit, -depth * slant, -depth) + detail) +
    line(path, ink, outline)
  );
}

/** The thick outline round a whole sprite. Keep glows outside it, or they turn into dark halos. */
export function contour(markup: string): string {
  return `<g filter="url(#ink)">${markup}</g>`;
}

export function shadow(rx: number, ry = rx * 0.36, x = 0): string {
  return (
    flat(ellipse(x, 0, rx * 1.15, ry * 1.2), GROUND_SHADOW, 0.13) +
    flat(ellipse(x, 0, rx, ry), GROUND_SHADOW, 0.24)
  );
}

export function glow(x: number, y: number, rx: number, kind: GlowKind, ry = rx): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="url(#glow-${kind})"/>`;
}

export type Placed = readonly [x: number, y: number, markup: string];

/** Whatever stands lower on screen is drawn in front. */
export function depthSorted(items: readonly Placed[]): string {
  return items
    .toSorted((a, b) => a[1] - b[1])
    .map(([x, y, markup]) => at(x, y, markup))
    .join('');
}
