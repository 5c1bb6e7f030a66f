import type { Drawing } from '../../art/kit/drawing';
import { spriteOf } from './spriteStore';
import { cutLabel, cutStamp, type LabelStyle, type Stamp, type Tint } from './stamps';

type Variants = Partial<Record<Tint, Stamp>>;

const KEPT_LABELS = 300;

/** Stamps cut for one scale, each when it is first asked for. */
export class StampBox {
  readonly #facingRight = new Map<Drawing, Variants>();
  readonly #facingLeft = new Map<Drawing, Variants>();
  readonly #labels = new Map<string, Stamp>();

  constructor(readonly scale: number) {}

  sprite(drawing: Drawing, facing: 1 | -1, tint: Tint): Stamp | undefined {
    const shelf = facing === 1 ? this.#facingRight : this.#facingLeft;
    const variants = shelf.get(drawing);
    if (variants?.[tint]) return variants[tint];
    const sprite = spriteOf(drawing);
    if (!sprite) return undefined;
    const stamp = cutStamp(sprite, this.scale, facing, tint);
    shelf.set(drawing, { ...variants, [tint]: stamp });
    return stamp;
  }

  label(text: string, style: LabelStyle): Stamp {
    const key = `${style.size}${style.colour}${text}`;
    if (this.#labels.size > KEPT_LABELS) this.#labels.clear();
    const stamp = this.#labels.get(key) ?? cutLabel(text, style, this.scale);
    this.#labels.set(key, stamp);
    return stamp;
  }
}

/**
 * Draws one frame in world pixels. Sprites land on whole pixels of the screen at their own size,
 * which keeps them sharp, and is several times faster where the browser has no graphics card.
 */
export class Brush {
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
    context.resetTransform();
  }

  sprite(drawing: Drawing, x: number, y: number, facing: 1 | -1 = 1, tint: Tint = 'none'): void {
    this.#press(this.#stamps.sprite(drawing, facing, tint), x, y, 1);
  }

  /** Slower than `sprite`, so not for crowds. `turn` is in radians. */
  transformed(drawing: Drawing, x: number, y: number, size: number, turn = 0): void {
    const sprite = spriteOf(drawing);
    if (!sprite) return;
    const { page, source, bounds } = sprite;
    this.inWorld((context) => {
      context.translate(x, y);
      context.rotate(turn);
      context.scale(size, size);
      const { x: left, y: top, width, height } = bounds;
      context.drawImage(
        page,
        source.x,
        source.y,
        source.width,
        source.height,
        left,
        top,
        width,
        height,
      );
    });
  }

  label(text: string, style: LabelStyle, x: number, y: number, size = 1): void {
    this.#press(this.#stamps.label(text, style), x, y, size);
  }

  rectangle(colour: string, x: number, y: number, width: number, height: number): void {
    const { context, scale } = this;
    context.fillStyle = colour;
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
    if (!stamp) return;
    const { image, originX, originY } = stamp;
    const ratio = (size * this.scale) / this.#stamps.scale;
    const left = this.#screenX(x) - originX * ratio;
    const top = this.#screenY(y) - originY * ratio;
    const width = stamp.width * ratio;
    const height = stamp.height * ratio;
    const isSeen = left < this.#width && top < this.#height && left > -width && top > -height;
    if (isSeen) this.context.drawImage(image, left, top, width, height);
  }
}
