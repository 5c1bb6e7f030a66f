import { cel, line } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { box } from '../kit/paths';

export type DevicePhase = 'ready' | 'working' | 'spent';

/** `sway` changes sign from one frame to the next. */
export type DrawDevice = (phase: DevicePhase, sway: 1 | -1) => string;

/** An upright timber, whose foot is at (x, y). */
export function post(x: number, y: number, height: number, width = 8): string {
  const grain = line(`M${x} ${y - 5}V${y - height + 7}`, shade(PALETTE.wood), 0.8);
  return cel(box(x - width / 2, y - height, width, height, 2), PALETTE.wood, 2, grain);
}

/** A level timber about x = 0. */
export function beam(y: number, width: number): string {
  return cel(box(-width / 2, y, width, 8, 2), PALETTE.woodDark);
}

/** Arcs of noise on both sides of a point. */
export function din(y: number, reach: number): string {
  const arcs = [reach, reach + 9].flatMap((radius) =>
    [1, -1].map((side) => `M${side * radius} ${y - 12}q${side * 8} 12 0 24`),
  );
  return line(arcs.join(''), '#fff6c8', 3);
}
