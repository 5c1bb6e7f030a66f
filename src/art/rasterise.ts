import { toDataUrl, type Drawing } from './kit/drawing';

/** Gives a drawing, stretched to this many pixels, as something that a canvas can draw. */
export type Rasteriser = (
  drawing: Drawing,
  width: number,
  height: number,
) => Promise<HTMLImageElement | ImageBitmap>;

/** The work is left to the canvas that draws the image, which may have a graphics card for it. */
export const rasteriseOnUse: Rasteriser = async ({ markup, bounds }, width, height) => {
  const box = `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`;
  const image = new Image();
  image.src = toDataUrl({
    markup: `<svg width="${width}" height="${height}" viewBox="${box}" preserveAspectRatio="none">${markup}</svg>`,
    bounds: { x: 0, y: 0, width, height },
  });
  await image.decode();
  return image;
};

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** For a screen that is in use. Frames can pass between its steps, and Chromium does the last on another thread. */
export const rasteriseAside: Rasteriser = async (drawing, width, height) => {
  await nextTask();
  const image = await rasteriseOnUse(drawing, width, height);
  await nextTask();
  // A browser that makes no bitmap of an SVG can still draw it.
  return createImageBitmap(image).catch(() => image);
};

/** A new canvas with the picture on it. */
export function canvasOf(
  picture: HTMLImageElement | ImageBitmap,
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The browser gave no 2D canvas to draw the art on.');
  context.drawImage(picture, 0, 0);
  return canvas;
}
