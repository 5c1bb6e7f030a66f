import type { Drawing } from '../../art/kit/drawing';
import { cutBar, type BarLook } from './bars';
import { spriteOf } from './spriteStore';
import { cutLabel, cutStamp, cutTurned, type LabelStyle, type Stamp, type Tint } from './stamps';

/** Of one drawing, style or look. When a shelf is full, it is emptied. */
const SHELF_SIZE = 150;
const SIZE_STEPS = 16;
const HEADINGS = 64;
/** More than a bar is long, in the screen's pixels. */
const BAR_KEYS = 1024;

/** Stamps by what they show, then by how. */
class Shelves<Subject, Key> {
  readonly #shelves = new Map<Subject, Map<Key, Stamp>>();

  get(subject: Subject, key: Key): Stamp | undefined {
    return this.#shelves.get(subject)?.get(key);
  }

  put(subject: Subject, key: Key, stamp: Stamp): Stamp {
    const shelf = this.#shelves.get(subject) ?? new Map<Key, Stamp>();
    if (shelf.size >= SHELF_SIZE) shelf.clear();
    this.#shelves.set(subject, shelf.set(key, stamp));
    return stamp;
  }
}

/** Stamps cut for one scale, each when it is first asked for. Finding one again makes no garbage. */
export class StampBox {
  /** Untinted stamps are nearly all of a crowd, so they are found in one step. */
  readonly #plain = { right: new Map<Drawing, Stamp>(), left: new Map<Drawing, Stamp>() };
  readonly #tinted = { right: new Shelves<Drawing, Tint>(), left: new Shelves<Drawing, Tint>() };
  readonly #resized = new Shelves<Drawing, number>();
  readonly #turned = new Shelves<Drawing, number>();
  readonly #labels = new Shelves<LabelStyle, string>();
  readonly #bars = new Shelves<BarLook, number>();

  /** No label is cut smaller than `smallestLabel`, in world pixels. */
  constructor(
    readonly scale: number,
    readonly smallestLabel = 0,
  ) {}

  sprite(drawing: Drawing, facing: 1 | -1, tint: Tint): Stamp | undefined {
    const plain = facing === 1 ? this.#plain.right : this.#plain.left;
    const tinted = facing === 1 ? this.#tinted.right : this.#tinted.left;
    const known = tint === 'none' ? plain.get(drawing) : tinted.get(drawing, tint);
    if (known) return known;
    const sprite = spriteOf(drawing);
    if (!sprite) return undefined;
    const stamp = cutStamp(sprite, this.scale, facing, tint);
    if (tint === 'none') plain.set(drawing, stamp);
    else tinted.put(drawing, tint, stamp);
    return stamp;
  }

  resized(drawing: Drawing, facing: 1 | -1, size: number): Stamp | undefined {
    const known = this.#resized.get(drawing, size * facing);
    if (known) return known;
    const sprite = spriteOf(drawing);
    if (!sprite) return undefined;
    return this.#resized.put(
      drawing,
      size * facing,
      cutStamp(sprite, this.scale * size, facing, 'none'),
    );
  }

  /** At the nearest of a fixed set of sizes and headings. `turn` is in radians. */
  turned(drawing: Drawing, size: number, turn: number): Stamp | undefined {
    const steps = Math.max(1, Math.round(size * SIZE_STEPS));
    const heading = Math.round((turn / (2 * Math.PI) + 1) * HEADINGS) % HEADINGS;
    const key = steps * HEADINGS + heading;
    const known = this.#turned.get(drawing, key);
    if (known) return known;
    const sprite = spriteOf(drawing);
    if (!sprite) return undefined;
    const scale = (this.scale * steps) / SIZE_STEPS;
    const stamp = cutTurned(sprite, scale, (2 * Math.PI * heading) / HEADINGS);
    return this.#turned.put(drawing, key, stamp);
  }

  label(text: string, style: LabelStyle): Stamp {
    const known = this.#labels.get(style, text);
    if (known) return known;
    const size = Math.max(style.size, this.smallestLabel);
    return this.#labels.put(style, text, cutLabel(text, { ...style, size }, this.scale));
  }

  /** The lengths are in world pixels. */
  bar(look: BarLook, health: number, block: number): Stamp {
    const { scale } = this;
    const healthSteps = Math.ceil(health * scale);
    const blockSteps = Math.ceil(block * scale);
    const key = healthSteps * BAR_KEYS + blockSteps;
    const known = this.#bars.get(look, key);
    if (known) return known;
    return this.#bars.put(look, key, cutBar(look, healthSteps / scale, blockSteps / scale, scale));
  }
}
