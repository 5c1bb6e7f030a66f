import { wakeSound } from '../../../audio/sound';
import { handlerOf, held, isTakingInput, perform, type Action } from './actions';
import { focusOn, focusScope, mainActionIn } from './controls';
import { currentDevice, noteDevice } from './device';
import type { Tilt } from './directions';
import { restoreFocus } from './keepFocus';
import { PAD_ACTIONS, type PadButton } from './padButtons';
import { AT_REST, createPadReader, type PadReading } from './padReader';
import { moveFocus, pressFocused, startScrolling, stepTabs } from './workControls';

const SCROLL_PIXELS_PER_MS = 0.9;
const PAN_TILT = 0.2;
/** After a stall, nothing leaps. */
const LONGEST_FRAME_MS = 100;

const focusMainAction = (): void => focusOn(mainActionIn(focusScope()));

/** What a button does where nothing handles its actions. */
const USUAL_WORK: Readonly<Partial<Record<PadButton, () => void>>> = {
  A: pressFocused,
  Y: focusMainAction,
  Menu: focusMainAction,
  LB: () => stepTabs(-1),
  RB: () => stepTabs(1),
};

function press(button: PadButton): void {
  const isHandled = PAD_ACTIONS[button]?.some(perform);
  if (!isHandled) USUAL_WORK[button]?.();
}

function holdPanActions({ x, y }: Tilt): void {
  const tilts: [Action, number][] = [
    ['panLeft', -x],
    ['panRight', x],
    ['panUp', -y],
    ['panDown', y],
  ];
  held.gamepad = new Set(tilts.filter(([, tilt]) => tilt > PAN_TILT).map(([action]) => action));
}

function connectedPads(): Gamepad[] {
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
}

/** Gives a function that acts on each frame's reading. */
function createPlayer(): (reading: PadReading, elapsedMs: number) => void {
  let scrollBy: ((by: Tilt) => void) | undefined;

  function followRightStick(tilt: Tilt, elapsedMs: number): void {
    holdPanActions(tilt);
    scrollBy = tilt === AT_REST ? undefined : (scrollBy ?? startScrolling());
    const pixels = SCROLL_PIXELS_PER_MS * elapsedMs;
    scrollBy?.({ x: tilt.x * pixels, y: tilt.y * pixels });
  }

  return ({ pressed, step, lean, left, right }, elapsedMs) => {
    const isPressed = pressed.length > 0;
    const isTilted = left !== AT_REST || right !== AT_REST;
    // A stick that drifts must not take the prompts from the mouse.
    if (isPressed || lean || Math.hypot(right.x, right.y) > 0.5) noteDevice('gamepad');
    if (isPressed) wakeSound();
    if (currentDevice() !== 'gamepad' || !isTakingInput()) return holdPanActions(AT_REST);

    followRightStick(right, elapsedMs);
    const steer = handlerOf('steer');
    steer?.(left, elapsedMs);
    const direction = step ?? (steer ? undefined : lean);
    // Tooltips keep off the field from when a stick works it until the focus is next moved.
    const page = document.documentElement;
    if (direction || !steer) page.toggleAttribute('data-steering', false);
    else if (isTilted) page.toggleAttribute('data-steering', true);

    const button = pressed.find((each) => each in PAD_ACTIONS);
    if (!button && !direction) return;
    // A press that only brings the focus back does not also act on it.
    const wasLost = restoreFocus();
    if (wasLost && (direction || button === 'A' || button === 'X')) return;
    if (direction) (handlerOf('step') ?? moveFocus)(direction);
    if (button) press(button);
  };
}

let isPolling = false;

/** Turns standard gamepads into actions, on every frame until the last is unplugged. */
export function pollGamepads(): void {
  if (isPolling || connectedPads().length === 0) return;
  isPolling = true;
  noteDevice('gamepad');
  const read = createPadReader();
  const play = createPlayer();
  let lastTime = performance.now();

  function poll(): void {
    const pads = connectedPads();
    isPolling = pads.length > 0;
    if (isPolling) requestAnimationFrame(poll);
    const now = performance.now();
    play(read(pads, now), Math.min(now - lastTime, LONGEST_FRAME_MS));
    lastTime = now;
    if (!isPolling && currentDevice() === 'gamepad') noteDevice('keyboard');
  }
  poll();
}
