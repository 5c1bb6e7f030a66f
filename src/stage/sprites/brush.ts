import type { Drawing } from '../../art/kit/drawing';
import type { BarLook } from './bars';
import type { StampBox } from './stampBox';
import type { LabelStyle, Stamp, Tint } from './stamps';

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

  /** Call before each frame. */
  begin(): void {
    this.hasMissed = false;
    this.context.resetTransform();
    this.context.imageSmoothingEnabled = true;
  }

  sprite(drawing: Drawing, x: number, y: number, facing: 1 | -1 = 1, tint: Tint = 'none'): void {
    this.#press(this.#stamps.sprite(drawing, facing, tint), x, y, 1);
  }

  /** `turn` is in radians. */
  transformed(drawing: Drawing, x: number, y: number, size: number, turn = 0): void {
    this.#press(this.#stamps.turned(drawing, size, turn), x, y, 1);
  }

  label(text: string, style: LabelStyle, x: number, y: number, size = 1): void {
    this.#press(this.#stamps.label(text, style), x, y, size);
  }

  roundedBar(look: BarLook, health: number, block: number, x: number, top: number): void {
    this.#press(this.#stamps.bar(look, health, block), x, top, 1);
  }

  /** In the context's fill style. */
  rectangle(x: number, y: number, width: number, height: number): void {
    const { context, scale } = this;
    context.fillRect(
      this.#screenX(x),
      this.#screenY(y),
      Math.round(width * scale),
      Math.round(height * scale),
    );
  }

  /** For paths, which are drawn in world pixels. */
  inWorld(draw: (context: CanvasRenderingContext2D) => void): void {
    this.context.save();
    this.context.setTransform(this.#world);
    draw(this.context);
    this.context.restore();
  }

  #screenX(x: number): number {
    return this.#left + Math.round(x * this.scale);
  }

  #screenY(y: number): number {
    return this.#top + Math.round(y * this.scale);
  }

  #press(stamp: Stamp | undefined, x: number, y: number, size: number): void {
    if (!stamp) {
      this.hasMissed = true;
      return;
    }
    const { image, originX, originY } = stamp;
    const ratio = (size * this.scale) / this.#stamps.scale;
    const left = this.#screenX(x) - originX * ratio;
    const top = this.#screenY(y) - originY * ratio;
    const width = stamp.width * ratio;
    const height = stamp.height * ratio;
    const isSeen = left < this.#width && top < this.#height && left > -width && top > -height;
    if (!isSeen) return;
    // Whole numbers reach the canvas without being boxed.
    if (ratio === 1) this.context.drawImage(image, left | 0, top | 0);
    else this.context.drawImage(image, left, top, width, height);
  }
}
