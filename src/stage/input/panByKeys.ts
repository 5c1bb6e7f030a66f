import { panned } from '../../play/battle/camera';
import type { Controls } from '../../play/battle/controls';
import type { KeyAction } from '../../save/keyBindings';

const PIXELS_PER_MS = 0.6;
/** After a stall, the view does not leap. */
const LONGEST_STEP_MS = 100;

export function panByKeys(
  controls: Controls,
  isHeld: (action: KeyAction) => boolean,
  elapsedMs: number,
): void {
  const across = Number(isHeld('panRight')) - Number(isHeld('panLeft'));
  const down = Number(isHeld('panDown')) - Number(isHeld('panUp'));
  if (across === 0 && down === 0) return;
  const step = (PIXELS_PER_MS * Math.min(elapsedMs, LONGEST_STEP_MS)) / Math.hypot(across, down);
  controls.set({ camera: panned(controls.get().camera, { x: across * step, y: down * step }) });
}
