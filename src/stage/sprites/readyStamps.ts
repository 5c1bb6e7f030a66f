import { canvasLosses } from '../../art/canvasLoss';
import { StampBox } from './stampBox';
import { SMALLEST_LABEL } from './stamps';

let ready: { box: StampBox; losses: number } | undefined;

/** Keeps stamps that were cut before a battle, for the next painter that asks. */
export function leaveStamps(box: StampBox): void {
  ready = { box, losses: canvasLosses() };
}

export function newStamps(scale: number, zoom: number): StampBox {
  return new StampBox(scale, SMALLEST_LABEL * zoom);
}

/** Those that were left, if they are for this scale and zoom, or else an empty box. */
export function takeStamps(scale: number, zoom: number): StampBox {
  const fresh = newStamps(scale, zoom);
  const left = ready?.losses === canvasLosses() ? ready.box : fresh;
  ready = undefined;
  return left.scale === scale && left.smallestLabel === fresh.smallestLabel ? left : fresh;
}
