import { createContext, use, useReducer, type ReactEventHandler } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { artSource } from './artSource';
import { bitmapOf, orderBitmap } from './bitmaps';
import { useFrame } from './frame';
import { whenIdle } from './whenIdle';

/**
 * True where the page is repainted many times a second. A browser runs an SVG image's filters again
 * whenever anything near it changes, so there `Art` swaps itself for a bitmap.
 */
export const IsRepaintedContext = createContext(false);

/** True in a screen that is rendered unseen, so that its bitmaps are ready when it is shown. */
export const IsRehearsedContext = createContext(false);

/** Room to be enlarged, as a card is under the pointer. */
const OVERSAMPLING = 1.5;
/** In pixels. Widths are rounded up to a multiple of it, so that a drawing has few bitmaps. */
const WIDTH_STEP = 32;
const WIDEST = 768;

/** The SVG does meanwhile, so its bitmap can wait for a lull. */
const PATIENCE_MS = 1000;

const keys = new WeakMap<Drawing, string>();
let lastKey = 0;

function keyOf(drawing: Drawing): string {
  const key = keys.get(drawing) ?? `drawing ${(lastKey += 1)}`;
  keys.set(drawing, key);
  return key;
}

interface ImageSource {
  src?: string;
  onLoad?: ReactEventHandler<HTMLImageElement>;
}

/** What an `<img>` needs to show a drawing that is this many game pixels wide. */
export function useBakedSource(drawing: Drawing, shownWidth: number): ImageSource {
  const { pixelRatio } = useFrame();
  const [, showBaked] = useReducer((count: number) => count + 1, 0);
  const width = Math.ceil((shownWidth * pixelRatio * OVERSAMPLING) / WIDTH_STEP) * WIDTH_STEP;
  if (!use(IsRepaintedContext) || width > WIDEST) return { src: artSource(drawing, pixelRatio) };
  const order = { key: keyOf(drawing), draw: () => drawing, width };
  const baked = bitmapOf(order);
  if (baked) return { src: baked };
  if (use(IsRehearsedContext)) {
    // No effect runs there, and no image is heard to load. An order that is repeated does nothing.
    void orderBitmap(order, 'meanwhile');
    return {};
  }
  const src = artSource(drawing, pixelRatio);
  return {
    src,
    onLoad({ currentTarget: image }) {
      // The event may be that of a drawing which has since been replaced.
      if (!image.complete || image.currentSrc !== src) return;
      void whenIdle(PATIENCE_MS)
        .then(() => orderBitmap(order, 'meanwhile'))
        .then((source) => source && showBaked());
    },
  };
}
