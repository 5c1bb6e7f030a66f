import type { Direction, Tilt } from './directions';
import { PAD_BUTTONS, type PadButton } from './padButtons';

/** A worn stick rests up to this far from its centre. */
const DEAD_ZONE = 0.25;
/** How far a stick leans before it counts as a direction. */
const LEAN = 0.55;
/** A trigger that trembles between these two is not pressed twice. */
const PRESSED_AT = 0.6;
const RELEASED_AT = 0.3;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

export interface PadReading {
  /** The buttons that have gone down since the last reading. */
  readonly pressed: readonly PadButton[];
  /** The D-pad's direction, when it is pressed and each time that it repeats. */
  readonly step: Direction | undefined;
  /** The same, for the left stick. */
  readonly lean: Direction | undefined;
  readonly left: Tilt;
  readonly right: Tilt;
}

export const AT_REST: Tilt = { x: 0, y: 0 };

function tiltOf(pads: readonly Pad[], firstAxis: number): Tilt {
  for (const { axes } of pads) {
    const [x = 0, y = 0] = axes.slice(firstAxis);
    const length = Math.hypot(x, y);
    if (length <= DEAD_ZONE) continue;
    const strength = Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE));
    return { x: (x / length) * strength, y: (y / length) * strength };
  }
  return AT_REST;
}

function directionOf({ x, y }: Tilt): Direction | undefined {
  if (Math.hypot(x, y) < LEAN) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** Gives a function that lets a held direction through at once, and then at a steady rate. */
function createRepeater(): (
  direction: Direction | undefined,
  now: number,
) => Direction | undefined {
  let held: Direction | undefined;
  let dueAt = 0;
  return (direction, now) => {
    const isNew = direction !== held;
    held = direction;
    if (!isNew && now < dueAt) return undefined;
    dueAt = now + (isNew ? FIRST_REPEAT_MS : REPEAT_MS);
    return direction;
  };
}

/** Gives a function that reads all gamepads as one. Only directions repeat. */
export function createPadReader(): (pads: readonly Pad[], now: number) => PadReading {
  const repeatStep = createRepeater();
  const repeatLean = createRepeater();
  // A browser shows a gamepad at its first press, which only wakes it.
  let down: readonly PadButton[] = PAD_BUTTONS;

  return (pads, now) => {
    const before = down;
    down = PAD_BUTTONS.filter((button, index) => {
      const threshold = before.includes(button) ? RELEASED_AT : PRESSED_AT;
      return pads.some(({ buttons }) => (buttons[index]?.value ?? 0) > threshold);
    });
    const arrow = (['up', 'down', 'left', 'right'] as const).find((each) => down.includes(each));
    const left = tiltOf(pads, 0);
    return {
      pressed: down.filter((button) => !before.includes(button)),
      step: repeatStep(arrow, now),
      lean: repeatLean(directionOf(left), now),
      left,
      right: tiltOf(pads, 2),
    };
  };
}
