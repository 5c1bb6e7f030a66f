import { VIEW } from '../../../src/play/battle/camera';
import { runFrames, type Timing } from './frameClock';
import { markPart } from './parts';
import type { Recording } from './recording';

/** Draws one frame of a baseline, starting with its ground. */
export type Picture = (context: CanvasRenderingContext2D) => void;

/** All that the field drew: its ground, figures, effects, numbers and paths. */
export function wholePicture(recording: Recording): Picture {
  return (context) => {
    for (const call of recording) {
      if ('args' in call) Reflect.apply(Reflect.get(context, call.name), context, call.args);
      else Reflect.set(context, call.name, call.value);
    }
  };
}

type Sprite = { image: ImageBitmap; x: number; y: number };
type Bar = { x: number; y: number; width: number; height: number };

/** The ground is the first of them. Whatever is stretched or cropped is left out. */
export function spritesIn(recording: Recording): Sprite[] {
  return recording.flatMap((call) => {
    if (call.name !== 'drawImage' || !('args' in call) || call.args.length > 3) return [];
    const [image, x, y] = call.args as [unknown, number, number];
    return image instanceof ImageBitmap ? { image, x, y } : [];
  });
}

function barsByColourIn(recording: Recording): Map<string, Bar[]> {
  const bars = new Map<string, Bar[]>();
  let colour = '';
  for (const call of recording) {
    if (call.name === 'fillStyle' && 'value' in call) colour = String(call.value);
    if (call.name !== 'fillRect' || !('args' in call)) continue;
    const [x, y, width, height] = call.args as [number, number, number, number];
    if (!bars.has(colour)) bars.set(colour, []);
    bars.get(colour)!.push({ x, y, width, height });
  }
  return bars;
}

/** Only the sprites and bars, with no paths and no fading, so it does less than the game. */
export function spritesAndBars(recording: Recording): Picture {
  const sprites = spritesIn(recording);
  const barsByColour = barsByColourIn(recording);
  return (context) => {
    for (const { image, x, y } of sprites) context.drawImage(image, x, y);
    for (const [colour, bars] of barsByColour) {
      context.fillStyle = colour;
      for (const { x, y, width, height } of bars) context.fillRect(x, y, width, height);
    }
  };
}

/** The baseline: one opaque canvas that draws each picture in turn, and no more. */
export async function runBareLoop(pictures: readonly Picture[], lengthMs: number): Promise<Timing> {
  const root = document.getElementById('root')!;
  const canvas = Object.assign(document.createElement('canvas'), VIEW);
  const context = canvas.getContext('2d', { alpha: false })!;
  canvas.style.position = 'fixed';
  document.body.append(canvas);
  // The browser neither animates nor composites the game behind the baseline.
  root.style.contentVisibility = 'hidden';
  const timing = await runFrames(
    (_, elapsedMs) => {
      const index = Math.floor((elapsedMs / lengthMs) * pictures.length);
      markPart('field');
      (pictures[index] ?? pictures.at(-1)!)(context);
      markPart('rest');
    },
    (elapsedMs) => elapsedMs >= lengthMs,
  );
  root.style.contentVisibility = '';
  canvas.remove();
  return timing;
}
