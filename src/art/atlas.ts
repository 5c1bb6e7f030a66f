import { watchForLoss } from './canvasLoss';
import type { Bounds, Drawing } from './kit/drawing';
import { canvasOf, rasteriseOnUse, type Rasteriser } from './rasterise';

/** Draw with `drawImage(sprite.page, ...source, ...bounds)`, the bounds moved to where it stands. */
export interface Sprite {
  page: HTMLCanvasElement | ImageBitmap;
  /** Where the sprite is on its page, in page pixels. */
  source: Bounds;
  /** The area it covers about its origin, in game pixels. */
  bounds: Bounds;
}

/** Sprites under the names their drawings were given. */
export type Atlas = ReadonlyMap<string, Sprite>;

interface Cell {
  name: string;
  drawing: Drawing;
  source: Bounds;
}

const PAGE_SIZE = 2048;
/** Keeps a sprite's neighbours from bleeding in when it is drawn scaled. */
const GUTTER = 2;

/** Fills pages shelf by shelf, tallest first. */
function packPages(drawings: Record<string, Drawing>, scale: number): Cell[][] {
  const tallestFirst = Object.entries(drawings).toSorted(
    ([, a], [, b]) => b.bounds.height - a.bounds.height,
  );
  const pages: Cell[][] = [];
  let page: Cell[] = [];
  let [x, y, nextShelf] = [0, 0, 0];
  for (const [name, drawing] of tallestFirst) {
    const width = Math.ceil(drawing.bounds.width * scale);
    const height = Math.ceil(drawing.bounds.height * scale);
    if (x + width > PAGE_SIZE) [x, y] = [0, nextShelf];
    if (y + height > PAGE_SIZE) [page, x, y, nextShelf] = [[], 0, 0, 0];
    if (page.length === 0) pages.push(page);
    page.push({ name, drawing, source: { x, y, width, height } });
    x += width + GUTTER;
    nextShelf = Math.max(nextShelf, y + height + GUTTER);
  }
  return pages;
}

/** A nested `svg` scales the drawing to its cell and cuts off whatever lies beyond its bounds. */
function place({ drawing, source }: Cell): string {
  const { x, y, width, height } = drawing.bounds;
  const cell = `x="${source.x}" y="${source.y}" width="${source.width}" height="${source.height}"`;
  return `<svg ${cell} viewBox="${x} ${y} ${width} ${height}">${drawing.markup}</svg>`;
}

/** The page is one image, because each SVG document costs more to open than a sprite to draw. */
async function bakePage(
  cells: readonly Cell[],
  rasterise: Rasteriser,
): Promise<[string, Sprite][]> {
  const width = Math.max(...cells.map(({ source }) => source.x + source.width));
  const height = Math.max(...cells.map(({ source }) => source.y + source.height));
  const sheet = { markup: cells.map(place).join(''), bounds: { x: 0, y: 0, width, height } };
  const picture = await rasterise(sheet, width, height);
  const page = picture instanceof ImageBitmap ? picture : canvasOf(picture, width, height);
  if (page instanceof HTMLCanvasElement) watchForLoss(page);
  return cells.map(({ name, drawing, source }) => [name, { page, source, bounds: drawing.bounds }]);
}

/** Rasterises drawings once, so that no SVG filter runs while the battle plays. */
export async function bakeAtlas(
  drawings: Record<string, Drawing>,
  scale: number,
  rasterise = rasteriseOnUse,
): Promise<Atlas> {
  const sprites: [string, Sprite][] = [];
  for (const cells of packPages(drawings, scale))
    sprites.push(...(await bakePage(cells, rasterise)));
  return new Map(sprites);
}
