import type { Box } from './directions';

/** Anything that can have the focus. */
export type Control = HTMLElement | SVGElement;

/** A radio group passes its focus to a radio, and the field's cursor is reached by its own button. */
const CONTROLS =
  ':is(button, a[href], input, textarea, [tabindex="0"]):not(:disabled, [role="radiogroup"], [role="application"], [tabindex="-1"]:not([role="radio"], [role="tab"]))';
const USABLE = ':not([aria-disabled="true"])';
const MAIN_ACTION = `[data-tone="green"]:not([data-size="small"])${USABLE}`;

export function focusedControl(): Control | undefined {
  const { activeElement: element, body } = document;
  const isControl = element instanceof HTMLElement || element instanceof SVGElement;
  return isControl && element !== body ? element : undefined;
}

/** The top dialog, or else the whole frame. */
export function focusScope(): Element {
  const dialogs = document.querySelectorAll('[role="dialog"]');
  return dialogs[dialogs.length - 1] ?? document.querySelector('[data-frame]') ?? document.body;
}

export function boxOf(element: Element): Box {
  return element.getBoundingClientRect();
}

export function isScroller(element: Element): boolean {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
  const { overflowX, overflowY } = getComputedStyle(element);
  const scrolls = (overflow: string): boolean => overflow === 'auto' || overflow === 'scroll';
  return (
    (scrolls(overflowY) && scrollHeight > clientHeight + 1) ||
    (scrolls(overflowX) && scrollWidth > clientWidth + 1)
  );
}

/** The element itself if it scrolls, and those round it that do, from the inside out. */
export function scrollersOf(element: Element | null): Element[] {
  if (!element) return [];
  const outer = scrollersOf(element.parentElement);
  return isScroller(element) ? [element, ...outer] : outer;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Whether it is on the screen, or can be scrolled there. */
export function isShown(control: Control): boolean {
  if (control.getClientRects().length === 0 || control.closest('[inert]')) return false;
  if (getComputedStyle(control).visibility === 'hidden') return false;
  const frame = control.closest('[data-frame]') ?? document.body;
  return overlaps(boxOf(scrollersOf(control).at(-1) ?? control), boxOf(frame));
}

/** The controls that the focus can stop at. A list that scrolls is passed over for those in it. */
export function controlsIn(scope: Element): Control[] {
  return [...scope.querySelectorAll<Control>(CONTROLS)].filter(
    (control) => isShown(control) && !(control.querySelector(CONTROLS) && isScroller(control)),
  );
}

/** The green button, unless it is a small one. Of several, the last: a bottom bar's comes after the body's. */
export function mainActionIn(scope: Element): Control | undefined {
  return controlsIn(scope)
    .filter((control) => control.matches(MAIN_ACTION))
    .at(-1);
}

/** Where the focus starts: at the first card, the main action, or the first thing to choose. */
export function firstControlIn(scope: Element): Control | undefined {
  const controls = controlsIn(scope);
  const first = (selector: string): Control | undefined =>
    controls.find((control) => control.matches(selector));
  return (
    first('[data-card]') ??
    mainActionIn(scope) ??
    first(`:is([aria-pressed], [aria-checked="true"])${USABLE}`) ??
    first(`button${USABLE}:not([data-tone="wood"], [data-tone="red"])`) ??
    controls[0]
  );
}

/** Focuses a control with its mark showing, and scrolls to it. */
export function focusOn(control: Control | undefined): void {
  if (!control) return;
  control.focus({ preventScroll: true, focusVisible: true });
  if (scrollersOf(control.parentElement).length === 0) return;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  // Scrolling closes its tooltip, which opens again on hearing of the focus.
  requestAnimationFrame(() => {
    if (control !== document.activeElement) return;
    control.dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
  });
}
