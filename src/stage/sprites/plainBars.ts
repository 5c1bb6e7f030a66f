import { INK } from '../../art/kit/palette';
import { BLOCK_COLOUR, blockLength, healthLength, type BarLook, type Gauge } from './bars';

/** For each bar: its left, its top, and the lengths of its health and its Block. */
const FIELDS = 4;

/**
 * Bars of one look, made of rectangles, which are quicker to draw than any picture. Setting a colour
 * costs as much as filling with it, so all that wait are drawn together, a colour at a time.
 */
export class PlainBars {
  readonly #look: BarLook;
  readonly #scale: number;
  readonly #width: number;
  readonly #waiting: number[] = [];
  #end = 0;

  /** `scale` is the screen's pixels to a world pixel. */
  constructor(look: BarLook, scale: number) {
    this.#look = look;
    this.#scale = scale;
    this.#width = Math.round(look.width * scale);
  }

  /** At the pixel of the screen that is the middle of its top edge. */
  add(gauge: Gauge, x: number, y: number): void {
    const bars = this.#waiting;
    const at = this.#end;
    bars[at] = x - (this.#width >> 1);
    bars[at + 1] = y;
    bars[at + 2] = Math.ceil(healthLength(this.#look, gauge) * this.#scale);
    bars[at + 3] = Math.round(blockLength(this.#look, gauge) * this.#scale);
    this.#end += FIELDS;
  }

  draw(context: CanvasRenderingContext2D): void {
    const bars = this.#waiting;
    const end = this.#end;
    const rim = Math.max(1, Math.round(this.#scale));
    const height = Math.round(this.#look.height * this.#scale);
    const read = (at: number): number => bars[at] ?? 0;
    context.fillStyle = INK;
    for (let at = 0; at < end; at += FIELDS) {
      context.fillRect(read(at) - rim, read(at + 1) - rim, this.#width + 2 * rim, height + 2 * rim);
    }
    context.fillStyle = this.#look.colour;
    for (let at = 0; at < end; at += FIELDS) {
      context.fillRect(read(at), read(at + 1), read(at + 2), height);
    }
    context.fillStyle = BLOCK_COLOUR;
    for (let at = 0; at < end; at += FIELDS) {
      if (read(at + 3) > 0) context.fillRect(read(at), read(at + 1) - rim, read(at + 3), height);
    }
    this.#end = 0;
  }
}
