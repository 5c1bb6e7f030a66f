export const VIEWPORT = { width: 1280, height: 720 };

export interface Point {
  x: number;
  y: number;
}

export type Key =
  'Enter' | 'Escape' | 'Space' | 'ArrowUp' | 'ArrowDown' | 'ArrowLeft' | 'ArrowRight';

/** The little that each browser must do. Its input is the browser's own, never a synthetic event. */
export interface Driver {
  goto: (url: string) => Promise<void>;
  /** The value of an expression in the page, awaited. */
  evaluate: (expression: string) => Promise<unknown>;
  move: (to: Point) => Promise<void>;
  /** Presses the button at the first point, moves through the others, and lets go. */
  stroke: (path: readonly Point[], button: 'left' | 'right') => Promise<void>;
  key: (key: Key) => Promise<void>;
  /** Gives a file to the page's file input. */
  chooseFile: (path: string) => Promise<void>;
  /** A PNG, in base 64. */
  screenshot: () => Promise<string>;
  close: () => Promise<void>;
}
