import type { Bounds } from '../../art/kit/drawing';
import { clamp, TILE_PIXELS } from '../../rules/core/geometry';
import type { Box, Pose } from '../sprites/brush';
import type { Prop } from '../sprites/scenery';

/** A prop, and the box that holds all who stand behind it in this frame. */
export interface Cover {
  readonly prop: Prop;
  readonly hidden: Box;
  isHiding: boolean;
}

/** How far, in pixels, a thing that stands on a tile may reach sideways and up. */
const REACH_SIDEWAYS = 20;
const REACH_UP = 20;
/** For a tint's outline. */
const MARGIN = 3;

/** The picture, in squares of a tile's size. */
interface Cells extends Bounds {
  readonly columns: number;
  readonly rows: number;
}

function cellOf(cells: Cells, x: number, y: number): number {
  const column = clamp(Math.floor((x - cells.x) / TILE_PIXELS), 0, cells.columns - 1);
  const row = clamp(Math.floor((y - cells.y) / TILE_PIXELS), 0, cells.rows - 1);
  return row * cells.columns + column;
}

/** Those in which somebody could stand partly hidden by a prop. */
function cellsBehind(cells: Cells, { drawing: { bounds }, x, y }: Prop): number[] {
  const left = x + bounds.x - REACH_SIDEWAYS;
  const first = cellOf(cells, left, y + bounds.y - REACH_UP);
  const last = cellOf(cells, left + bounds.width + 2 * REACH_SIDEWAYS, y);
  const across = ((last - first) % cells.columns) + 1;
  const down = Math.floor((last - first) / cells.columns) + 1;
  return Array.from(
    { length: across * down },
    (_, index) => first + Math.floor(index / across) * cells.columns + (index % across),
  );
}

function hideBehind(cover: Cover, pose: Pose): void {
  const { prop, hidden } = cover;
  if (prop.y <= pose.y) return;
  const { bounds } = pose.drawing;
  const reach = Math.max(-bounds.x, bounds.x + bounds.width) + MARGIN;
  const bottom = pose.y + bounds.y + bounds.height + MARGIN;
  if (bottom < prop.y + prop.drawing.bounds.y) return;
  if (!cover.isHiding) {
    cover.isHiding = true;
    hidden.left = hidden.top = Infinity;
    hidden.right = hidden.bottom = -Infinity;
  }
  hidden.left = Math.min(hidden.left, pose.x - reach);
  hidden.right = Math.max(hidden.right, pose.x + reach);
  hidden.top = Math.min(hidden.top, pose.y + bounds.y - MARGIN);
  hidden.bottom = Math.max(hidden.bottom, bottom);
}

/** Finds the props that hide somebody. They are in the backdrop, under everyone. */
export class Covers {
  readonly all: readonly Cover[];
  readonly #cells: Cells;
  readonly #byCell: Cover[][];

  constructor(props: readonly Prop[], picture: Bounds) {
    const columns = Math.ceil(picture.width / TILE_PIXELS);
    const rows = Math.ceil(picture.height / TILE_PIXELS);
    this.#cells = { ...picture, columns, rows };
    this.#byCell = Array.from({ length: columns * rows }, () => []);
    this.all = props.map((prop) => ({
      prop,
      hidden: { left: 0, top: 0, right: 0, bottom: 0 },
      isHiding: false,
    }));
    for (const cover of this.all) {
      for (const cell of cellsBehind(this.#cells, cover.prop)) this.#byCell[cell]?.push(cover);
    }
  }

  hide(pose: Pose): void {
    const covers = this.#byCell[cellOf(this.#cells, pose.x, pose.y)];
    if (covers?.length) for (const cover of covers) hideBehind(cover, pose);
  }
}
