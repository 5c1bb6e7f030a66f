import { lowestBy } from '../../../rules/core/numbers';
import { isTakingInput } from './actions';
import {
  boxOf,
  controlsIn,
  firstControlIn,
  focusedControl,
  focusOn,
  focusScope,
  isShown,
  type Control,
} from './controls';
import { currentDevice } from './device';
import type { Box } from './directions';

const CHECK_MS = 100;

/** The control that last had the focus, and where it stood. */
interface Place {
  readonly control: Control;
  readonly box: Box;
  readonly scope: Element;
  readonly screen: string | undefined;
}

let last: Place | undefined;

function currentScreen(): string | undefined {
  return document.querySelector<HTMLElement>('[data-screen]')?.dataset.screen;
}

function remember(): void {
  const control = focusedControl();
  if (!control) return;
  last = { control, box: boxOf(control), scope: focusScope(), screen: currentScreen() };
}

function gapBetween(a: Box, b: Box): number {
  return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom);
}

/** The control nearest to one that has gone. A card is followed by another, while there is one. */
function successorOf({ control, box, scope }: Place): Control | undefined {
  const controls = controlsIn(scope);
  if (controls.includes(control)) return control;
  const cards = controls.filter((each) => each.matches('[data-card]'));
  const heirs = control.matches('[data-card]') && cards.length > 0 ? cards : controls;
  return lowestBy(heirs, (heir) => gapBetween(box, boxOf(heir)));
}

/** Puts the focus somewhere sensible if it is nowhere, and says whether it had to. */
export function restoreFocus(): boolean {
  const scope = focusScope();
  const focused = focusedControl();
  if (focused && focused !== scope && scope.contains(focused) && isShown(focused)) {
    remember();
    return false;
  }
  const lost = last?.scope === scope && last.screen === currentScreen() ? last : undefined;
  focusOn(lost ? successorOf(lost) : firstControlIn(scope));
  return true;
}

/** Never leaves a player who moves the focus, by Tab or gamepad, without it. */
export function keepFocus(): void {
  let isTabbing = false;

  function check(): void {
    if (!isTakingInput()) return;
    // Tab may take the focus out of the page, which is not losing it.
    const isLost = last !== undefined && !last.control.isConnected;
    if (currentDevice() === 'gamepad' || (isTabbing && isLost)) restoreFocus();
  }

  window.addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), true);
  window.addEventListener('pointerdown', () => (isTabbing = false), true);
  window.addEventListener('focusin', remember);
  setInterval(check, CHECK_MS);
}
