import { pixelOf, type Pixel } from '../../play/battle/camera';
import type { Patch } from '../../rules/battle/shapes/footprint';
import { toPixels } from '../../rules/core/geometry';

/** A patch in world pixels, seen from its start. */
export interface Span extends Pixel {
  readonly heading: number;
  readonly length: number;
  readonly radius: number;
}

export function spanBetween(from: Pixel, to: Pixel, radius: number): Span {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [heading, length] = [Math.atan2(down, across), Math.hypot(across, down)];
  return { x: from.x, y: from.y, heading, length, radius };
}

export function spanOf({ start, end, radius }: Patch): Span {
  return spanBetween(pixelOf(start), pixelOf(end), toPixels(radius));
}

/** Puts the origin at a span's start, with x running along it. */
export function alignWith(context: CanvasRenderingContext2D, { x, y, heading }: Span): void {
  context.translate(x, y);
  context.rotate(heading);
}

/** The outline of a patch, in a context that is aligned with it. */
export function tracePatch(
  context: CanvasRenderingContext2D,
  form: Patch['form'],
  { length, radius }: Span,
): void {
  context.beginPath();
  if (form === 'cone') {
    context.moveTo(0, 0);
    context.lineTo(length, -radius);
    context.lineTo(length, radius);
  } else {
    context.arc(0, 0, radius, Math.PI / 2, -Math.PI / 2);
    context.arc(length, 0, radius, -Math.PI / 2, Math.PI / 2);
  }
  context.closePath();
}

/** A star round the origin. */
export function traceStar(
  context: CanvasRenderingContext2D,
  tips: number,
  outer: number,
  inner: number,
): void {
  context.beginPath();
  for (let corner = 0; corner < 2 * tips; corner += 1) {
    const [turn, reach] = [(corner * Math.PI) / tips, corner % 2 === 0 ? outer : inner];
    context.lineTo(Math.cos(turn) * reach, Math.sin(turn) * reach);
  }
  context.closePath();
}

/** Strokes the current path in each colour, at each width, from the first to the last. */
export function strokeLayers(
  context: CanvasRenderingContext2D,
  ...layers: readonly (readonly [colour: string, width: number])[]
): void {
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const [colour, width] of layers) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}
