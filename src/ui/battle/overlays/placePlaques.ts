import { clamp } from '../../../rules/core/geometry';
import type { Size } from '../../kit/frame';

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

const GAP = 4;

export function overlap(a: Box, b: Box): boolean {
  const isLevel = a.top < b.top + b.height && b.top < a.top + a.height;
  return isLevel && a.left < b.left + b.width && b.left < a.left + a.width;
}

/** Keeps each plaque inside the room, and slides one that would cover another towards the middle. */
export function placePlaques<Plaque extends Box>(wanted: readonly Plaque[], room: Size): Plaque[] {
  const placed: Plaque[] = [];
  for (const plaque of wanted) {
    const top = clamp(plaque.top, 0, Math.max(0, room.height - plaque.height));
    let left = clamp(plaque.left, 0, room.width - plaque.width);
    const isOnLeft = left + plaque.width / 2 < room.width / 2;
    for (const other of placed.toSorted((a, b) => (isOnLeft ? a.left - b.left : b.left - a.left))) {
      if (!overlap({ ...plaque, left, top }, other)) continue;
      left = isOnLeft ? other.left + other.width + GAP : other.left - plaque.width - GAP;
    }
    placed.push({ ...plaque, left, top });
  }
  return placed;
}
