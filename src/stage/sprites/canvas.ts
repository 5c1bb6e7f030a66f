/** The context of a new canvas, of at least this many pixels each way. */
export function newCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas to draw the scene on.');
  return context;
}
