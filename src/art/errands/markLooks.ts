import { memoise, type Drawing } from '../kit/drawing';

type Frames = () => readonly Drawing[];

/** Each look's frames, drawn when they are first wanted. */
export type MarkLooks = Readonly<Record<string, Frames>>;

export function loop(length: number, draw: (frame: number) => Drawing): Frames {
  return memoise(() => Array.from({ length }, (_, frame) => draw(frame)));
}

export function still(draw: () => Drawing): Frames {
  return loop(1, draw);
}
