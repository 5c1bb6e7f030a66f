import { createContext, use, useReducer, type ReactEventHandler } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { artSource } from './artSource';
import { useFrame } from './frame';

/**
 * True where the page is repainted many times a second. A browser runs an SVG image's filters again
 * whenever anything near it changes, so there `Art` swaps itself for a bitmap.
 */
export const IsRepaintedContext = createContext(false);

/** Room to be enlarged, as a card is under the pointer. */
const OVERSAMPLING = 1.5;
/** In pixels. Widths are rounded up to a multiple of it, so that a drawing has few bitmaps. */
const WIDTH_STEP = 32;
const WIDEST = 768;

/** By drawing, and then by width. */
const bitmaps = new WeakMap<Drawing, Map<number, string>>();

function bake(image: HTMLImageElement, drawing: Drawing, width: number): void {
  const known = bitmaps.get(drawing) ?? new Map<number, string>();
  if (known.has(width)) return;
  const height = Math.ceil((width * drawing.bounds.height) / drawing.bounds.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
  bitmaps.set(drawing, known.set(width, canvas.toDataURL()));
}

interface ImageSource {
  src: string;
  onLoad?: ReactEventHandler<HTMLImageElement>;
}

/** What an `<img>` needs to show a drawing that is this many game pixels wide. */
export function useBakedSource(drawing: Drawing, shownWidth: number): ImageSource {
  const { pixelRatio } = useFrame();
  const [, showBaked] = useReducer((count: number) => count + 1, 0);
  const width = Math.ceil((shownWidth * pixelRatio * OVERSAMPLING) / WIDTH_STEP) * WIDTH_STEP;
  if (!use(IsRepaintedContext) || width > WIDEST) return { src: artSource(drawing, pixelRatio) };
  const baked = bitmaps.get(drawing)?.get(width);
  if (baked) return { src: baked };
  const src = artSource(drawing, pixelRatio);
  return {
    src,
    onLoad({ currentTarget: image }) {
      // The event may be that of a drawing which has since been replaced.
      if (!image.complete || image.currentSrc !== src) return;
      bake(image, drawing, width);
      showBaked();
    },
  };
}
