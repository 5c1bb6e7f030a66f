import { createContext, use, useLayoutEffect } from 'react';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The least room, in game pixels, that a screen has in each of the two arrangements. */
export const ROOMY_FRAME: Size = { width: 1280, height: 720 };
export const COMPACT_FRAME: Size = { width: 667, height: 375 };

/** Its size is in game pixels. */
export interface FrameState extends Size {
  /** A phone's or a small tablet's arrangement, which the `compact:` variant styles. */
  isCompact: boolean;
  /** Dialogs and tooltips are put inside this, so that they scale with the game. */
  element: HTMLElement | null;
  /** CSS pixels to a game pixel. */
  scale: number;
  /** Device pixels to a game pixel: what a canvas needs to be sharp. */
  pixelRatio: number;
}

export const FrameContext = createContext<FrameState>({
  ...ROOMY_FRAME,
  isCompact: false,
  element: null,
  scale: 1,
  pixelRatio: 1,
});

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
