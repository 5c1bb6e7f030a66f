/** Drawing from a canvas with no pixels throws. */
const wholePixels = (length: number): number => Math.max(1, Math.ceil(length));

/** The context of a new canvas, of at least this many pixels each way. */
export function newCanvas(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(wholePixels(width), wholePixels(height));
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The browser gave no 2D canvas to draw the battle on.');
  return context;
}

const scratches: OffscreenCanvasRenderingContext2D[] = [];

/**
 * As `newCanvas`, until the next call for the same `sheet` wipes it. Making a context takes longer
 * than cutting a small stamp on it.
 */
export function scratchCanvas(
  width: number,
  height: number,
  sheet = 0,
): OffscreenCanvasRenderingContext2D {
  const known = scratches[sheet];
  // Safari has no `isContextLost`.
  const context = known && !known.isContextLost?.() ? known : newCanvas(1, 1);
  scratches[sheet] = context;
  // Setting a size resets every other setting too.
  context.canvas.width = wholePixels(width);
  context.canvas.height = wholePixels(height);
  return context;
}
