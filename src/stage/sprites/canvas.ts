/** Drawing from a canvas with no pixels throws. */
const wholePixels = (length: number): number => Math.max(1, Math.ceil(length));

/** The context of a new canvas, of at least this many pixels each way. */
export function newCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(wholePixels(width), wholePixels(height)).getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas to draw the battle on.');
  return context;
}
