import { createContext, use, useLayoutEffect } from 'react';

/** Every screen is laid out in this many game pixels. */
export const FRAME = { width: 1280, height: 720 } as const;

export interface FrameState {
  /** Dialogs and tooltips are put inside this, so that they scale with the game. */
  element: HTMLElement | null;
  /** CSS pixels to a game pixel. */
  scale: number;
  /** Device pixels to a game pixel: what a canvas needs to be sharp. */
  pixelRatio: number;
}

export const FrameContext = createContext<FrameState>({ element: null, scale: 1, pixelRatio: 1 });

export function useFrame(): FrameState {
  return use(FrameContext);
}

/** Keeps the curtain down until the returned function is called. */
export const HoldFadeContext = createContext<(() => () => void) | null>(null);

/** Delays the screen's fade-in for as long as it is `waiting` for its pictures. */
export function useHoldFade(waiting: boolean): void {
  const hold = use(HoldFadeContext);
  useLayoutEffect(() => (waiting ? hold?.() : undefined), [hold, waiting]);
}
