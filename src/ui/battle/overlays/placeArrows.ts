import type { Pixel } from '../../../play/battle/camera';
import { clamp } from '../../../rules/core/geometry';
import { overlap, type Box } from './placePlaques';

/** In game pixels: the square that holds a badge, and how far its point reaches from its middle. */
export interface ArrowSize {
  readonly side: number;
  readonly reach: number;
}

export interface ArrowPlace extends Pixel {
  /** Degrees clockwise from the east. */
  readonly turn: number;
}

const SLIDE = 8;

/** Spots round the inside of the room's edge. */
function rimOf({ width, height }: Box, reach: number): Pixel[] {
  const along = (length: number): number[] =>
    Array.from(
      { length: Math.max(1, (length - 2 * reach) / SLIDE) },
      (_, step) => reach + step * SLIDE,
    );
  return [
    ...along(width).flatMap((x) => [reach, height - reach].map((y) => ({ x, y }))),
    ...along(height).flatMap((y) => [reach, width - reach].map((x) => ({ x, y }))),
  ];
}

/**
 * Puts each arrow on the room's edge, as near to what it points at as the boxes that are `taken`
 * and the arrows before it allow. Targets are on the screen; the boxes and the results are in the room.
 */
export function placeArrows<Target extends { readonly at: Pixel }>(
  targets: readonly Target[],
  room: Box,
  taken: readonly Box[],
  { side, reach }: ArrowSize,
): (Target & ArrowPlace)[] {
  const boxes = [...taken];
  const boxAt = ({ x, y }: Pixel): Box => ({
    left: x - side / 2,
    top: y - side / 2,
    width: side,
    height: side,
  });
  const isFree = (spot: Pixel): boolean => !boxes.some((box) => overlap(box, boxAt(spot)));

  function freeSpotNear(wanted: Pixel): Pixel {
    if (isFree(wanted)) return wanted;
    const gap = ({ x, y }: Pixel): number => Math.hypot(x - wanted.x, y - wanted.y);
    return (
      rimOf(room, reach)
        .sort((a, b) => gap(a) - gap(b))
        .find(isFree) ?? wanted
    );
  }

  return targets.map((target) => {
    const [toX, toY] = [target.at.x - room.left, target.at.y - room.top];
    const { x, y } = freeSpotNear({
      x: clamp(toX, reach, room.width - reach),
      y: clamp(toY, reach, room.height - reach),
    });
    boxes.push(boxAt({ x, y }));
    return { ...target, x, y, turn: Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI) };
  });
}
