import type { Drawing } from '../../art/kit/drawing';
import { FIELD_PICTURE } from '../../art/terrain/fieldLayout';
import { clamp, TILE_PIXELS } from '../../rules/core/geometry';
import type { Brush } from '../sprites/brush';
import type { Prop } from '../sprites/fieldArt';
import type { Tint } from '../sprites/stamps';

/** Everything on a storey is drawn over everything on the one below. */
export const STOREYS = { fallen: 0, standing: 1, flying: 2, topmost: 3 } as const;

export type Storey = (typeof STOREYS)[keyof typeof STOREYS];

interface Standing {
  drawing: Drawing;
  x: number;
  y: number;
  storey: Storey;
  /** It is sorted as if it stood this many pixels further back. */
  setback: number;
  facing: 1 | -1;
  tint: Tint;
  opacity: number;
  isProp: boolean;
  /** The next on its row. */
  next: Standing | undefined;
}

interface Cover {
  readonly prop: Prop;
  isQueued: boolean;
}

/** How far, in pixels, a thing that stands on a tile may reach sideways and up. */
const REACH_SIDEWAYS = 20;
const REACH_UP = 20;
const ROWS = FIELD_PICTURE.height;
const CELLS_ACROSS = Math.ceil(FIELD_PICTURE.width / TILE_PIXELS);
const CELLS_DOWN = Math.ceil(FIELD_PICTURE.height / TILE_PIXELS);

function cellOf(x: number, y: number): number {
  const column = clamp(Math.floor((x - FIELD_PICTURE.x) / TILE_PIXELS), 0, CELLS_ACROSS - 1);
  const row = clamp(Math.floor((y - FIELD_PICTURE.y) / TILE_PIXELS), 0, CELLS_DOWN - 1);
  return row * CELLS_ACROSS + column;
}

/** For each cell of the picture, the props that could hide part of whoever stands in it. */
function coversByCell(props: readonly Prop[]): Cover[][] {
  const cells = Array.from({ length: CELLS_ACROSS * CELLS_DOWN }, (): Cover[] => []);
  for (const prop of props) {
    const cover = { prop, isQueued: false };
    const { bounds } = prop.drawing;
    const left = prop.x + bounds.x - REACH_SIDEWAYS;
    const first = cellOf(left, prop.y + bounds.y - REACH_UP);
    const last = cellOf(left + bounds.width + 2 * REACH_SIDEWAYS, prop.y);
    const across = (last - first) % CELLS_ACROSS;
    for (let start = first; start <= last; start += CELLS_ACROSS) {
      for (let cell = start; cell <= start + across; cell += 1) cells[cell]?.push(cover);
    }
  }
  return cells;
}

function rowOf({ y, setback, storey }: Standing): number {
  return storey * ROWS + clamp(Math.round(y - setback - FIELD_PICTURE.y), 0, ROWS - 1);
}

function paint(brush: Brush, { drawing, x, y, facing, tint, opacity, isProp }: Standing): void {
  const { context } = brush;
  if (isProp) context.globalCompositeOperation = 'source-atop';
  if (opacity < 1) context.globalAlpha = opacity;
  brush.sprite(drawing, x, y, facing, tint);
  if (isProp) context.globalCompositeOperation = 'source-over';
  if (opacity < 1) context.globalAlpha = 1;
}

/**
 * Draws what stands on the field from back to front, by filing each under its row of pixels. The
 * props are already on the ground's layer, so one is drawn again only where it hides somebody.
 */
export class DepthList {
  readonly #cells: Cover[][];
  /** The first `#length` are this frame's. The rest wait to be used again. */
  readonly #entries: Standing[] = [];
  readonly #covers: Cover[];
  readonly #rows = Array.from<Standing | undefined>({ length: ROWS * (STOREYS.topmost + 1) });
  #length = 0;

  constructor(props: readonly Prop[]) {
    this.#cells = coversByCell(props);
    this.#covers = [...new Set(this.#cells.flat())];
  }

  /** Returns the entry, for the caller to change how it is drawn. */
  add(drawing: Drawing, x: number, y: number): Standing {
    const covers = this.#cells[cellOf(x, y)];
    if (covers?.length) for (const cover of covers) cover.isQueued ||= cover.prop.y > y;
    return this.#queue(drawing, x, y);
  }

  flush(brush: Brush): void {
    this.#queueCovers();
    const rows = this.#rows;
    // Backwards, so that each row ends up in the order it was added in.
    for (let index = this.#length - 1; index >= 0; index -= 1) {
      const entry = this.#entries[index];
      if (!entry) continue;
      const row = rowOf(entry);
      entry.next = rows[row];
      rows[row] = entry;
    }
    for (let row = 0; row < rows.length; row += 1) {
      for (let entry = rows[row]; entry; entry = entry.next) paint(brush, entry);
    }
    rows.fill(undefined);
    this.#length = 0;
  }

  #queueCovers(): void {
    for (const cover of this.#covers) {
      if (!cover.isQueued) continue;
      cover.isQueued = false;
      this.#queue(cover.prop.drawing, cover.prop.x, cover.prop.y).isProp = true;
    }
  }

  #queue(drawing: Drawing, x: number, y: number): Standing {
    const entry = (this.#entries[this.#length] ??= {} as Standing);
    this.#length += 1;
    entry.drawing = drawing;
    entry.x = x;
    entry.y = y;
    entry.storey = STOREYS.standing;
    entry.setback = 0;
    entry.facing = 1;
    entry.tint = 'none';
    entry.opacity = 1;
    entry.isProp = false;
    entry.next = undefined;
    return entry;
  }
}
