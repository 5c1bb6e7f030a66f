import type { Size } from './frame';

export type Side = 'top' | 'right' | 'bottom' | 'left';

/** The game pixels that a tooltip may take on each side of its element. */
export type Room = Readonly<Record<Side, number>>;

export function roomAround(element: Element, frame: HTMLElement, margin: number): Room {
  const [inner, outer] = [element.getBoundingClientRect(), frame.getBoundingClientRect()];
  const scale = outer.width / frame.offsetWidth;
  return {
    top: (inner.top - outer.top) / scale - margin,
    right: (outer.right - inner.right) / scale - margin,
    bottom: (outer.bottom - inner.bottom) / scale - margin,
    left: (inner.left - outer.left) / scale - margin,
  };
}

/** Radix tries only the wanted side and its opposite. Where neither has room, this turns the corner. */
export function sideThatFits(wanted: Side, { width, height }: Size, room: Room): Side {
  const upright = room.top > room.bottom ? 'top' : 'bottom';
  const across = room.left > room.right ? 'left' : 'right';
  const [fitsUpright, fitsAcross] = [room[upright] >= height, room[across] >= width];
  if (wanted === 'top' || wanted === 'bottom') return !fitsUpright && fitsAcross ? across : wanted;
  return !fitsAcross && fitsUpright ? upright : wanted;
}
