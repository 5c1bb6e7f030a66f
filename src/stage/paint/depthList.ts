import type { Bounds, Drawing } from '../../art/kit/drawing';
import type { Pixel } from '../../play/battle/camera';
import { clamp } from '../../rules/core/geometry';
import type { Box, Brush } from '../sprites/brush';
import type { Prop } from '../sprites/scenery';
import type { Tint } from '../sprites/stamps';
import { Covers } from './covers';

/** Everything on a storey is drawn over everything on the one below. */
export const STOREYS = { fallen: 0, standing: 1, flying: 2, topmost: 3 } as const;

export type Storey = (typeof STOREYS)[keyof typeof STOREYS];

class Standing {
  x = 0;
  y = 0;
  storey: Storey = STOREYS.standing;
  /** It is sorted as if it stood this many pixels further back. */
  setback = 0;
  facing: 1 | -1 = 1;
  tint: Tint = 'none';
  opacity = 1;
  /** Whether props that stand in front of it are drawn over it. */
  isCovered = true;
  /** For a prop, where it has somebody to hide. */
  hidden: Box | undefined;
  /** The next on its row. */
  next: Standing | undefined;

  constructor(public drawing: Drawing) {}
}

type Painter = Pick<Brush, 'pose' | 'cover'>;

function rowOf({ y, setback, storey }: Standing, picture: Bounds): number {
  return (
    storey * picture.height + clamp(Math.round(y - setback - picture.y), 0, picture.height - 1)
  );
}

/**
 * Draws what stands on the field from back to front, by filing each under its row of pixels. The
 * props are already in the backdrop, so one is drawn again only where it hides somebody.
 */
export class DepthList {
  readonly #covers: Covers;
  /** The first `#length` are this frame's. The rest wait to be used again. */
  readonly #entries: Standing[] = [];
  readonly #rows: (Standing | undefined)[];
  readonly #picture: Bounds;
  #length = 0;

  constructor(props: readonly Prop[], picture: Bounds) {
    this.#covers = new Covers(props, picture);
    this.#picture = picture;
    this.#rows = Array.from({ length: picture.height * (STOREYS.topmost + 1) });
  }

  /** Returns the entry, for the caller to change how it is drawn. */
  add(drawing: Drawing, { x, y }: Pixel): Standing {
    const entry = this.take(drawing);
    entry.x = x;
    entry.y = y;
    return entry;
  }

  /** The same, for a caller that will say where it stands. */
  take(drawing: Drawing): Standing {
    const entry = (this.#entries[this.#length] ??= new Standing(drawing));
    this.#length += 1;
    entry.drawing = drawing;
    entry.storey = STOREYS.standing;
    entry.setback = 0;
    entry.facing = 1;
    entry.tint = 'none';
    entry.opacity = 1;
    entry.isCovered = true;
    entry.hidden = undefined;
    return entry;
  }

  flush(brush: Painter): void {
    this.#addCovers();
    this.#fileByRow();
    const rows = this.#rows;
    for (let row = 0; row < rows.length; row += 1) {
      for (let entry = rows[row]; entry; entry = entry.next) {
        if (entry.hidden) brush.cover(entry, entry.hidden);
        else brush.pose(entry);
      }
    }
    rows.fill(undefined);
    this.#length = 0;
  }

  #addCovers(): void {
    for (let index = 0; index < this.#length; index += 1) {
      const entry = this.#entries[index];
      if (entry?.isCovered && entry.storey <= STOREYS.standing) this.#covers.hide(entry);
    }
    for (const cover of this.#covers.all) {
      if (cover.isHiding) this.add(cover.prop.drawing, cover.prop).hidden = cover.hidden;
      cover.isHiding = false;
    }
  }

  /** Backwards, so that each row ends up in the order it was added in. */
  #fileByRow(): void {
    for (let index = this.#length - 1; index >= 0; index -= 1) {
      const entry = this.#entries[index];
      if (!entry) continue;
      const row = rowOf(entry, this.#picture);
      entry.next = this.#rows[row];
      this.#rows[row] = entry;
    }
  }
}
