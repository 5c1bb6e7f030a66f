import type { Pixel } from '../../../play/battle/camera';
import { clamp } from '../../../rules/core/geometry';
import type { Size } from '../../kit/frame';

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

const GAP = 4;

export function middleOf({ left, top, width, height }: Box): Pixel {
  return { x: left + width / 2, y: top + height / 2 };
}

export function grown({ left, top, width, height }: Box, by: number): Box {
  return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
}

export function overlap(a: Box, b: Box): boolean {
  const isLevel = a.top < b.top + b.height && b.top < a.top + a.height;
  return isLevel && a.left < b.left + b.width && b.left < a.left + a.width;
}

/** The nearest place to the wanted one that is in the frame and off every taken box, if there is one. */
export function placeClear(wanted: Box, frame: Size, taken: readonly Box[]): Box | undefined {
  const { width, height } = wanted;
  const asWanted = {
    ...wanted,
    left: Math.round(clamp(wanted.left, GAP, frame.width - width - GAP)),
    top: Math.round(clamp(wanted.top, GAP, frame.height - height - GAP)),
  };
  if (!taken.some((other) => overlap(asWanted, other))) return asWanted;
  // Otherwise the nearest place lies against the side of something.
  const lefts = [
    wanted.left,
    ...taken.flatMap((box) => [box.left - width - GAP, box.left + box.width + GAP]),
  ];
  const tops = [
    wanted.top,
    ...taken.flatMap((box) => [box.top - height - GAP, box.top + box.height + GAP]),
  ];
  const inFrame = (starts: number[], room: number): number[] => [
    ...new Set(starts.map((start) => Math.round(clamp(start, GAP, room - GAP)))),
  ];
  const rows = inFrame(tops, frame.height - height);

  let best: Box | undefined;
  // Squared, as every distance here is.
  let shortest = Infinity;
  for (const left of inFrame(lefts, frame.width - width)) {
    const across = (left - wanted.left) ** 2;
    if (across >= shortest) continue;
    const inColumn = taken.filter((box) => left < box.left + box.width && box.left < left + width);
    for (const top of rows) {
      const distance = across + (top - wanted.top) ** 2;
      if (distance >= shortest) continue;
      if (inColumn.some((box) => top < box.top + box.height && box.top < top + height)) continue;
      best = { left, top, width, height };
      shortest = distance;
    }
  }
  return best;
}
