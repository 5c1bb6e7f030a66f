import type { Drawing } from '../../art/kit/drawing';
import { canvasOf, rasteriseAside } from '../../art/rasterise';

// A browser runs an SVG image's filters again whenever it moves or anything near it changes. So
// cards' pictures and a battle's panels show bitmaps, which are all made and kept here.

/** Each new look of a hero brings new pictures, so the longest unused make way. The Codex has room. */
const KEPT_BITMAPS = 800;

export interface BitmapOrder {
  /** Names the picture: `draw` is not called for a key and a width that are still kept. */
  readonly key: string;
  readonly draw: () => Drawing;
  /** In the device's pixels. */
  readonly width: number;
}

/** Sources by key and width, from the longest unused to the latest. */
const sources = new Map<string, string>();
/** A picture whose place is blank never waits behind those that can be done without. */
const queues = { atOnce: Promise.resolve(), meanwhile: Promise.resolve() };

const nameOf = ({ key, width }: BitmapOrder): string => `${key} at ${width}`;

/** The source for an `<img>`, if the bitmap is baked. */
export function bitmapOf(order: BitmapOrder): string | undefined {
  const name = nameOf(order);
  const source = sources.get(name);
  if (source && sources.delete(name)) sources.set(name, source);
  return source;
}

/** Lossless WebP, because Chromium encodes it on another thread. A browser without it gives PNG. */
async function encode(canvas: HTMLCanvasElement): Promise<string> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/webp', 1));
  if (!blob) throw new Error('The browser could not encode a picture.');
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function bake(order: BitmapOrder): Promise<void> {
  const { width } = order;
  const drawing = order.draw();
  const height = Math.ceil((width * drawing.bounds.height) / drawing.bounds.width);
  const picture = await rasteriseAside(drawing, width, height);
  // Kept off the GPU, since it is read back at once.
  const canvas = canvasOf(picture, width, height, { willReadFrequently: true });
  sources.set(nameOf(order), await encode(canvas));
  for (const oldest of sources.keys()) {
    if (sources.size <= KEPT_BITMAPS) break;
    sources.delete(oldest);
  }
}

/** Bakes one of a queue at a time, passing over any that is no longer wanted when its turn comes. */
export async function orderBitmap(
  order: BitmapOrder,
  queue: keyof typeof queues,
  isWanted: () => boolean = () => true,
): Promise<string | undefined> {
  queues[queue] = queues[queue]
    .then(() => (isWanted() && !bitmapOf(order) ? bake(order) : undefined))
    .catch(console.error);
  await queues[queue];
  return bitmapOf(order);
}
