import { VIEW } from '../../../src/play/battle/camera';
import { runFrames, type Timing } from './frameClock';

/** What one of the game's frames drew. */
export interface Picture {
  sprites: { image: ImageBitmap; x: number; y: number }[];
  barsByColour: Map<string, { x: number; y: number; width: number; height: number }[]>;
}

/**
 * Notes the sprites and bars that `draw` puts on a context. It leaves out whatever is stretched,
 * cropped or drawn as a path, and all transparency, so the baseline does less than the game.
 */
export function capture(context: CanvasRenderingContext2D, draw: () => void): Picture {
  const { sprites, barsByColour }: Picture = { sprites: [], barsByColour: new Map() };
  const spies = {
    drawImage(image: CanvasImageSource, x: number, y: number, width?: number) {
      if (image instanceof ImageBitmap && width === undefined) sprites.push({ image, x, y });
    },
    fillRect(x: number, y: number, width: number, height: number) {
      const colour = String(context.fillStyle);
      if (!barsByColour.has(colour)) barsByColour.set(colour, []);
      barsByColour.get(colour)!.push({ x, y, width, height });
    },
  };
  Object.assign(context, spies);
  draw();
  for (const name of Object.keys(spies).reverse()) Reflect.deleteProperty(context, name);
  return { sprites, barsByColour };
}

function paint(context: CanvasRenderingContext2D, { sprites, barsByColour }: Picture): void {
  for (const { image, x, y } of sprites) context.drawImage(image, x, y);
  for (const [colour, bars] of barsByColour) {
    context.fillStyle = colour;
    for (const { x, y, width, height } of bars) context.fillRect(x, y, width, height);
  }
}

/** The baseline: one opaque canvas that draws the ground and each picture in turn, and no more. */
export async function runBareLoop(
  ground: HTMLCanvasElement,
  pictures: readonly Picture[],
  lengthMs: number,
): Promise<Timing> {
  const backdrop = await createImageBitmap(ground);
  const canvas = Object.assign(document.createElement('canvas'), VIEW);
  const context = canvas.getContext('2d', { alpha: false })!;
  canvas.style.position = 'fixed';
  document.body.append(canvas);
  const timing = await runFrames(
    (_, elapsedMs) => {
      context.drawImage(backdrop, 0, 0);
      const index = Math.floor((elapsedMs / lengthMs) * pictures.length);
      paint(context, pictures[index] ?? pictures.at(-1)!);
    },
    (elapsedMs) => elapsedMs >= lengthMs,
  );
  canvas.remove();
  backdrop.close();
  return timing;
}
