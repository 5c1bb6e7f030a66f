import { toDataUrl, type Bounds, type Drawing } from './kit/drawing';

/** Draw with `drawImage(sprite.page, ...source, ...bounds)`, the bounds moved to where it stands. */
export interface Sprite {
  page: HTMLCanvasElement;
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

async function bakePage(cells: readonly Cell[], scale: number): Promise<[string, Sprite][]> {
  const page = document.createElement('canvas');
  page.width = Math.max(...cells.map(({ source }) => source.x + source.width));
  page.height = Math.max(...cells.map(({ source }) => source.y + source.height));
  const context = page.getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas to draw the sprites on.');

  return Promise.all(
    cells.map(async ({ name, drawing, source }): Promise<[string, Sprite]> => {
      const image = new Image();
      image.src = toDataUrl(drawing, scale);
      await image.decode();
      context.drawImage(image, source.x, source.y, source.width, source.height);
      return [name, { page, source, bounds: drawing.bounds }];
    }),
  );
}

/** Rasterises drawings once, so that no SVG filter runs while the battle plays. */
export async function bakeAtlas(drawings: Record<string, Drawing>, scale: number): Promise<Atlas> {
  const sprites: [string, Sprite][] = [];
  for (const cells of packPages(drawings, scale)) sprites.push(...(await bakePage(cells, scale)));
  return new Map(sprites);
}
