import { lowestBy } from '../../../rules/core/numbers';
import {
  boxOf,
  controlsIn,
  focusedControl,
  focusOn,
  focusScope,
  isScroller,
  overlaps,
  scrollersOf,
  type Control,
} from './controls';
import { nextInDirection, STEPS, type Direction, type Tilt } from './directions';

/** One press scrolls text by this share of what shows. */
const SCROLL_STEP = 0.4;
const SLIDER_KEYS: Readonly<Partial<Record<Direction, string>>> = {
  left: 'ArrowLeft',
  right: 'ArrowRight',
};

/** Whether the control took the key. */
function sendKey(control: Control, key: string): boolean {
  const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  return !control.dispatchEvent(event);
}

/** Whether it moved. */
function scroll(scroller: Element, left: number, top: number): boolean {
  const { scrollLeft, scrollTop } = scroller;
  scroller.scrollBy({ left, top, behavior: 'instant' });
  return scroller.scrollLeft !== scrollLeft || scroller.scrollTop !== scrollTop;
}

function scrollOneStep(scroller: Element, direction: Direction): boolean {
  const { x, y } = STEPS[direction];
  const { clientWidth, clientHeight } = scroller;
  return scroll(scroller, x * clientWidth * SCROLL_STEP, y * clientHeight * SCROLL_STEP);
}

/** From outside a list, only the part of it that shows can be entered. */
function isScrolledAway(control: Control, from: Control): boolean {
  return scrollersOf(control.parentElement).some(
    (scroller) => !scroller.contains(from) && !overlaps(boxOf(control), boxOf(scroller)),
  );
}

function neighbourIn(scope: Element, from: Control, direction: Direction): Control | undefined {
  const others = controlsIn(scope).filter(
    (control) => control !== from && !isScrolledAway(control, from),
  );
  return nextInDirection(boxOf(from), direction, others, boxOf);
}

/** Moves a slider or the focus. A list or a text is followed to its end before it is left. */
export function moveFocus(direction: Direction): void {
  const from = focusedControl();
  if (!from) return;
  const sliderKey = from.matches('[role="slider"]') && SLIDER_KEYS[direction];
  if (sliderKey) return void sendKey(from, sliderKey);

  for (const scroller of scrollersOf(from)) {
    const next = neighbourIn(scroller, from, direction);
    if (next) return focusOn(next);
    if (scrollOneStep(scroller, direction)) return;
  }
  // What floats over the screen, such as a ring menu, comes before what lies round it.
  const float = from.closest('[data-floats]');
  const inFloat = float && neighbourIn(float, from, direction);
  focusOn(inFloat ?? neighbourIn(focusScope(), from, direction));
}

/** As Enter would. */
export function pressFocused(): void {
  const control = focusedControl();
  if (!control) return;
  if (!control.matches('button, a') && sendKey(control, 'Enter')) return;
  control.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
}

function largestScroller(): Element | undefined {
  const scrollers = [...focusScope().querySelectorAll('*')].filter(isScroller);
  return lowestBy(scrollers, ({ clientWidth, clientHeight }) => -clientWidth * clientHeight);
}

/** Gives a function that scrolls what holds the focus, or else the largest thing that scrolls. */
export function startScrolling(): (by: Tilt) => void {
  const scroller = scrollersOf(focusedControl() ?? null)[0] ?? largestScroller();
  return ({ x, y }) => void (scroller && scroll(scroller, x, y));
}

/** Chooses the next of the first row of tabs or choices. */
export function stepTabs(by: 1 | -1): void {
  const row = focusScope().querySelector('[role="radiogroup"], [role="tablist"]');
  const tabs = row ? controlsIn(row) : [];
  const lit = tabs.findIndex((tab) => tab.matches('[aria-checked="true"], [aria-selected="true"]'));
  const next = tabs.at((lit + by) % tabs.length);
  if (!next) return;
  focusOn(next);
  pressFocused();
}
