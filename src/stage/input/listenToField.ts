import { screenPixelOf, toWorld, type Pixel } from '../../play/battle/camera';
import type { FieldInput } from '../../play/battle/fieldInput';
import type { FieldSource } from '../../play/battle/fieldSource';
import { selectableAt } from '../../play/battle/picking';
import { isRightClick } from '../../play/rightClick';
import { Gestures, type Press, type Touchpoint } from './gestures';

/** In the page's pixels. */
const TAP_SLOP = 10;
const MOUSE_BUTTONS: readonly Press[] = ['left', 'middle', 'right'];
/** By `deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS = [1, 33, 100];
/** A trackpad's pinch comes as a wheel with Ctrl held, in much smaller steps. */
const PINCH_GAIN = 8;

function pressOf(event: PointerEvent): Press | undefined {
  if (event.pointerType !== 'mouse') return 'finger';
  return isRightClick(event) ? 'right' : MOUSE_BUTTONS[event.button];
}

/** A browser that is scrolling, or will not wait for a busy page, sends touches that cannot be cancelled. */
function cancelTouch(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

function cursorOver({ scene, controls }: FieldSource): string {
  const { aim, pointer, camera } = controls.get();
  if (aim) return 'crosshair';
  return pointer && selectableAt(scene, toWorld(camera, pointer)) ? 'pointer' : '';
}

/** Gives the field's pointer input to the session, until the returned function is called. */
export function listenToField(
  field: HTMLElement,
  source: FieldSource,
  input: FieldInput,
  scale: number,
): () => void {
  const gestures = new Gestures(source, input, TAP_SLOP / scale);
  const listening = new AbortController();

  function on<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void {
    field.addEventListener(type, listener, { signal: listening.signal, passive: false });
  }

  function pixelUnder(event: MouseEvent): Pixel {
    return screenPixelOf(event, field.getBoundingClientRect(), source.controls.get().camera.view);
  }

  function touchpointOf(event: PointerEvent): Touchpoint {
    return { id: event.pointerId, at: pixelUnder(event) };
  }

  on('pointerdown', (event) => {
    const press = pressOf(event);
    if (!press) return;
    // A right click is over at once. WebKit may send no release, and a capture would take the next click.
    if (press !== 'right') field.setPointerCapture(event.pointerId);
    gestures.down(touchpointOf(event), press);
  });
  on('pointermove', (event) => {
    gestures.move(touchpointOf(event));
    field.style.cursor = cursorOver(source);
  });
  on('pointerup', (event) => gestures.up(touchpointOf(event)));
  on('pointerleave', (event) => gestures.leave(event.pointerId));
  on('contextmenu', (event) => event.preventDefault());
  // Otherwise a tap would also click whatever menu it has just opened under the finger.
  on('touchend', cancelTouch);
  // Otherwise a quick drag is a fling, and Chromium drops the next tap on a button to stop it.
  on('touchmove', cancelTouch);
  on('wheel', (event) => {
    event.preventDefault();
    const gain = (WHEEL_UNITS[event.deltaMode] ?? 1) * (event.ctrlKey ? PINCH_GAIN : 1);
    gestures.wheel(pixelUnder(event), event.deltaY * gain);
  });

  // Every press on the field counts, but for the second half of a double click that aimed something.
  const markRepeatable = (): void =>
    void field.toggleAttribute('data-repeatable', !source.controls.get().aim);
  markRepeatable();
  const stopMarking = source.controls.subscribe(markRepeatable);

  return () => {
    listening.abort();
    stopMarking();
  };
}
