import type { Drawing } from '../../art/kit/drawing';
import type { Pixel } from '../../play/battle/camera';
import { blockLength, healthLength, type BarLook, type Gauge } from './bars';
import { PlainBars } from './plainBars';
import type { StampBox } from './stampBox';
import type { LabelStyle, Stamp, Tint } from './stamps';

export interface Pose extends Pixel {
  readonly drawing: Drawing;
  readonly facing: 1 | -1;
  readonly tint: Tint;
  readonly opacity: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/**
 * Draws in world pixels, for as long as the camera stays still. Everything lands on whole pixels of
 * the screen at its own size, which keeps it sharp, and is several times faster where the browser
 * has no graphics card.
 */
export class Brush {
  /** Whether something was left out since `begin`, because it is still being baked. */
  hasMissed = false;
  /** Screen pixels to a world pixel. */
  readonly scale: number;
  readonly #world: DOMMatrix;
  readonly #left: number;
  readonly #top: number;
  readonly #width: number;
  readonly #height: number;
  readonly #stamps: StampBox;
  readonly #bars = new Map<BarLook, PlainBars>();

  /** The context comes with the camera's transform. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    stamps: StampBox,
  ) {
    this.#world = context.getTransform();
    this.scale = this.#world.a;
    this.#left = Math.round(this.#world.e);
    this.#top = Math.round(this.#world.f);
    this.#width = context.canvas.width;
    this.#height = context.canvas.height;
    this.#stamps = stamps;
  }

  /** Whether it was made for this context, with the size and transform that it has now. */
  fits(context: CanvasRenderingContext2D): boolean {
    const { a, e, f } = context.getTransform();
    const { width, height } = context.canvas;
    const isSameView = a === this.scale && e === this.#world.e && f === this.#world.f;
    return (
      context === this.context && isSameView && width === this.#width && height === this.#height
    );
  }

  /** Call before each frame. */
  begin(): void {
    this.hasMissed = false;
    this.context.resetTransform();
    this.context.imageSmoothingEnabled = true;
  }

  sprite(drawing: Drawing, x: number, y: number, facing: 1 | -1 = 1, tint: Tint = 'none'): void {
    this.#press(this.#stamps.sprite(drawing, facing, tint), this.#screenX(x), this.#screenY(y), 1);
  }

  /** Each size is cut once, so this suits a few fixed sizes. */
  resized(drawing: Drawing, x: number, y: number, facing: 1 | -1, size: number): void {
    this.#press(this.#stamps.resized(drawing, facing, size), this.#screenX(x), this.#screenY(y), 1);
  }

  /** As `sprite`, for a crowd: a fraction passed on its own would be boxed, and become garbage. */
  pose(pose: Pose): void {
    const stamp = this.#stamps.sprite(pose.drawing, pose.facing, pose.tint);
    if (pose.opacity < 1) this.context.globalAlpha = pose.opacity;
    this.#press(stamp, this.#screenX(pose.x), this.#screenY(pose.y), 1);
    if (pose.opacity < 1) this.context.globalAlpha = 1;
  }

  /** Draws a prop of the backdrop again, within a box, over whoever has been drawn on it. */
  cover(pose: Pose, box: Box): void {
    const { context } = this;
    const stamp = this.#stamps.sprite(pose.drawing, pose.facing, 'solid');
    if (!stamp) return;
    const ratio = this.scale / this.#stamps.scale;
    const x = this.#screenX(pose.x) - stamp.originX * ratio;
    const y = this.#screenY(pose.y) - stamp.originY * ratio;
    const left = Math.max(x, this.#screenX(box.left));
    const top = Math.max(y, this.#screenY(box.top));
    const width = Math.min(x + stamp.width * ratio, this.#screenX(box.right)) - left;
    const height = Math.min(y + stamp.height * ratio, this.#screenY(box.bottom)) - top;
    if (width <= 0 || height <= 0) return;
    context.imageSmoothingEnabled = ratio !== 1;
    context.drawImage(
      stamp.image,
      (left - x) / ratio,
      (top - y) / ratio,
      width / ratio,
      height / ratio,
      left,
      top,
      width,
      height,
    );
    context.imageSmoothingEnabled = true;
  }

  /** `turn` is in radians. */
  transformed(drawing: Drawing, x: number, y: number, size: number, turn = 0): void {
    this.#press(this.#stamps.turned(drawing, size, turn), this.#screenX(x), this.#screenY(y), 1);
  }

  label(text: string, style: LabelStyle, x: number, y: number, size = 1): void {
    this.#press(this.#stamps.label(text, style), this.#screenX(x), this.#screenY(y), size);
  }

  /** The bar's top edge is centred on `at`. */
  roundedBar(look: BarLook, gauge: Gauge, at: Pixel): void {
    const stamp = this.#stamps.bar(look, healthLength(look, gauge), blockLength(look, gauge));
    this.#press(stamp, this.#screenX(at.x), this.#screenY(at.y), 1);
  }

  plainBar(look: BarLook, gauge: Gauge, at: Pixel): void {
    this.holdBar(look, gauge, at);
    this.releaseBars(look);
  }

  /** A plain bar that waits for `releaseBars`. That is quicker, but bars that overlap run together. */
  holdBar(look: BarLook, gauge: Gauge, at: Pixel): void {
    this.#barsOf(look).add(gauge, this.#screenX(at.x), this.#screenY(at.y));
  }

  releaseBars(look: BarLook): void {
    this.#barsOf(look).draw(this.context);
  }

  /** For paths, which are drawn in world pixels. */
  inWorld(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    this.context.setTransform(this.#world);
    draw(this.context);
    this.context.restore();
  }

  #barsOf(look: BarLook): PlainBars {
    const known = this.#bars.get(look);
    if (known) return known;
    const bars = new PlainBars(look, this.scale);
    this.#bars.set(look, bars);
    return bars;
  }

  #screenX(x: number): number {
    return (this.#left + Math.round(x * this.scale)) | 0;
  }

  #screenY(y: number): number {
    return (this.#top + Math.round(y * this.scale)) | 0;
  }

  /** At a pixel of the screen. */
  #press(stamp: Stamp | undefined, x: number, y: number, size: number): void {
    if (!stamp) {
      this.hasMissed = true;
      return;
    }
    const { image, originX, originY } = stamp;
    const ratio = (size * this.scale) / this.#stamps.scale;
    const left = x - originX * ratio;
    const top = y - originY * ratio;
    const width = stamp.width * ratio;
    const height = stamp.height * ratio;
    const isSeen = left < this.#width && top < this.#height && left > -width && top > -height;
    if (!isSeen) return;
    // Whole numbers reach the canvas without being boxed.
    if (ratio === 1) this.context.drawImage(image, left | 0, top | 0);
    else this.context.drawImage(image, left, top, width, height);
  }
}
