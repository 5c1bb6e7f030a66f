/** The context of a new canvas, of at least this many pixels each way. */
export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const size = { width: Math.ceil(width), height: Math.ceil(height) };
  const context = Object.assign(document.createElement('canvas'), size).getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas to draw the battle on.');
  return context;
}
