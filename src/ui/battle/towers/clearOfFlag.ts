import type { Pixel } from '../../../play/battle/camera';
import { placeOnRing, type RingChoice } from './RingButton';

/** The one place on a built tower's ring that no button has. */
const SPARE_ANGLE = -110;
/** A button and a flag overlap when their middles are nearer than this. */
const OVERLAP = 44;
/** From a flag's foot up to its middle. */
const FLAG_LIFT = 16;

/** Moves the button that would cover a rally flag. `foot` is measured from the ring's centre. */
export function clearOfFlag(choices: readonly RingChoice[], foot: Pixel): RingChoice[] {
  function gapAt(angle: number): number {
    const { x, y } = placeOnRing(angle);
    return Math.hypot(foot.x - x, foot.y - FLAG_LIFT - y);
  }
  const nearest = Math.min(gapAt(SPARE_ANGLE), ...choices.map(({ angle }) => gapAt(angle)));
  const covering = choices.find(({ angle }) => nearest < OVERLAP && gapAt(angle) === nearest);
  return choices.map((choice) =>
    choice === covering ? { ...choice, angle: SPARE_ANGLE } : choice,
  );
}
