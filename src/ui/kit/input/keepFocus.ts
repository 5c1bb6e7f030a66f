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
/** Holds the focus for an empty hand, until cards are dealt or the player moves it. */
let standIn: Control | undefined;

function currentScreen(): string | undefined {
  return document.querySelector<HTMLElement>('[data-screen]')?.dataset.screen;
}

function remember(): void {
  const control = focusedControl();
  if (!control) return;
  if (control !== standIn) standIn = undefined;
  last = { control, box: boxOf(control), scope: focusScope(), screen: currentScreen() };
}

function gapBetween(a: Box, b: Box): number {
  return Math.hypot(a.left + a.right - b.left - b.right, a.top + a.bottom - b.top - b.bottom);
}

function isCard(control: Control): boolean {
  return control.matches('[data-card]');
}

/** Focuses the control nearest to one that has gone. A card is followed by another card. */
function focusSuccessorOf({ control, box, scope }: Place): void {
  const controls = controlsIn(scope);
  const nearest = (among: Control[]): Control | undefined =>
    lowestBy(among, (each) => gapBetween(box, boxOf(each)));
  if (controls.includes(control)) return focusOn(control);
  if (!isCard(control) && control !== standIn) return focusOn(nearest(controls));
  const card = nearest(controls.filter(isCard));
  if (card) return focusOn(card);
  // Not a button if that can be helped, since the player may press once more.
  const notes = controls.filter((each) => !each.matches('button, [role="button"]'));
  standIn = nearest(notes) ?? nearest(controls);
  focusOn(standIn);
}

/** Puts the focus somewhere sensible if it is nowhere, and says whether it had to. */
export function restoreFocus(): boolean {
  const scope = focusScope();
  const focused = focusedControl();
  if (focused && focused !== scope && scope.contains(focused) && isShown(focused)) {
    remember();
    if (focused === standIn) focusOn(controlsIn(scope).find(isCard));
    return false;
  }
  const lost = last?.scope === scope && last.screen === currentScreen() ? last : undefined;
  if (lost) focusSuccessorOf(lost);
  else focusOn(firstControlIn(scope));
  return true;
}

/** Never leaves a player who moves the focus, by Tab or gamepad, without it. */
export function keepFocus(): void {
  let isTabbing = false;

  function check(): void {
    if (!isTakingInput()) return;
    // Tab may take the focus out of the page, which is not losing it.
    const isLost = last?.control.isConnected === false || standIn === document.activeElement;
    if (currentDevice() === 'gamepad' || (isTabbing && isLost)) restoreFocus();
  }

  window.addEventListener('keydown', ({ key }) => (isTabbing ||= key === 'Tab'), true);
  window.addEventListener('pointerdown', () => (isTabbing = false), true);
  window.addEventListener('focusin', remember);
  setInterval(check, CHECK_MS);
}
