/** The usual double-click time of desktop systems, and about what a change takes to be read. */
const DOUBLE_PRESS_MS = 500;
/** On a button that has not changed, presses at least this far apart are taken as deliberate. */
const DELIBERATE_MS = 250;
/** How far apart the two halves of a double press may land, in CSS pixels. */
const MOUSE_SLOP = 12;
const FINGER_SLOP = 32;

/** Controls that only select, switch or step, so that every press of them counts. */
const REPEATABLE =
  ':is([data-repeatable], [aria-pressed], [role="radio"], [role="switch"], input, textarea):not([data-repeatable="false"])';

/** A press, and what it landed on as that was before the press was handled. */
interface Press {
  readonly time: number;
  readonly button: Element | null;
  readonly words: string;
  readonly repeatable: Element | null;
}

interface PointerPress extends Press {
  readonly event: PointerEvent;
}

function pressOf({ target, timeStamp }: Event): Press {
  const element = target instanceof Element ? target : null;
  const button = element?.closest('button, [role="button"]') ?? null;
  return {
    time: timeStamp,
    button,
    words: [button?.getAttribute('aria-label'), button?.textContent].join(),
    repeatable: element?.closest(REPEATABLE) ?? null,
  };
}

/** Whether the second press follows the first closely and should not count. */
function isHasty(first: Press, second: Press, deliberateMs: number): boolean {
  const elapsed = second.time - first.time;
  const isSameRow =
    first.repeatable !== null &&
    first.repeatable.parentElement === second.repeatable?.parentElement;
  if (isSameRow) return false;
  const isUnchanged =
    first.button !== null && first.button === second.button && first.words === second.words;
  return elapsed < (isUnchanged ? deliberateMs : DOUBLE_PRESS_MS);
}

function isSameSpot(first: PointerEvent, second: PointerEvent): boolean {
  const slop = second.pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP;
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.button === first.button && distance <= slop;
}

/** A press by key, gamepad or screen reader reaches the page as a click with no count. */
function isFocusPress({ type, detail }: MouseEvent): boolean {
  return type === 'click' && detail === 0;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Drops the second half of a double click or a double tap, whatever it lands on. */
function guardPointer(options: AddEventListenerOptions): void {
  let counted: PointerPress | null = null;
  let isDropping = false;

  function onPointerDown(event: PointerEvent): void {
    isDropping = false;
    // A second finger belongs to a pinch.
    if (!event.isPrimary) return;
    const press = { ...pressOf(event), event };
    if (counted && isSameSpot(counted.event, event) && isHasty(counted, press, DELIBERATE_MS)) {
      isDropping = true;
      drop(event);
    } else {
      counted = press;
    }
  }

  /** A drag is not the first half of anything, so a press straight after it counts. */
  function onPointerUp(event: PointerEvent): void {
    if (counted && event.isPrimary && !isSameSpot(counted.event, event)) counted = null;
  }

  function onRestOfPress(event: MouseEvent): void {
    if (isDropping && !isFocusPress(event)) drop(event);
  }

  function onKeyDown({ repeat }: KeyboardEvent): void {
    // A key that is held, to pan for instance, does not part the two halves.
    if (repeat) return;
    counted = null;
    isDropping = false;
  }

  window.addEventListener('pointerdown', onPointerDown, options);
  window.addEventListener('pointerup', onPointerUp, options);
  window.addEventListener('keydown', onKeyDown, options);
  for (const type of ['mousedown', 'click', 'contextmenu'] as const) {
    window.addEventListener(type, onRestOfPress, options);
  }
}

/** Drops a quick second press of the focused control if the first changed what it offers. */
function guardFocus(options: AddEventListenerOptions): void {
  let counted: Press | null = null;

  function onClick(event: MouseEvent): void {
    if (!isFocusPress(event)) return;
    const press = pressOf(event);
    if (press.button && counted?.button === press.button && isHasty(counted, press, 0)) drop(event);
    else counted = press;
  }

  window.addEventListener('click', onClick, options);
}

/** Drops the repeats of a held key that presses or closes something. Arrows and typing repeat. */
function guardHeldKeys(options: AddEventListenerOptions): void {
  function onKeyDown(event: KeyboardEvent): void {
    const { repeat, key, target } = event;
    const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
    if (repeat && (key === 'Enter' || key === 'Escape' || (key === ' ' && !isTyping))) drop(event);
  }

  window.addEventListener('keydown', onKeyDown, options);
}

/**
 * Makes one gesture act once on every control of the page, until the returned function is called.
 * A control that spends nothing and is meant to be pressed in quick succession, such as a stepper,
 * says so with `data-repeatable`; a toggle that spends says `data-repeatable={false}`.
 */
export function guardPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  guardPointer(options);
  guardFocus(options);
  guardHeldKeys(options);
  return () => listening.abort();
}
