import { createSignal } from '../rules/core/signal';

// When the graphics card resets or runs short of memory, the browser gives every canvas back blank.

/** Each canvas reports for itself, and those of one loss come close together. */
const SETTLE_MS = 100;

const lost = createSignal();
let losses = 0;
let settling: ReturnType<typeof setTimeout> | undefined;

function noteLoss(): void {
  clearTimeout(settling);
  settling = setTimeout(() => {
    losses += 1;
    lost.raise();
  }, SETTLE_MS);
}

/** Counts it as a loss when this canvas, or one inside this element, comes back blank. */
export function watchForLoss(canvas: EventTarget): void {
  canvas.addEventListener('contextrestored', noteLoss, { capture: true });
}

/** Whatever was baked at a lower count may be blank, and must be baked again. */
export function canvasLosses(): number {
  return losses;
}

export const onCanvasLoss = lost.listen;
