import { createContext, useCallback, useEffect, useEffectEvent, useRef } from 'react';
import { actionOf, type KeyAction } from '../../save/keyBindings';
import { useSettings } from './services';

const passedOn = new WeakSet<KeyboardEvent>();

/** Hands on an Esc that closed a tooltip: to the dialog round it, or else to the screen. */
export const PassEscapeContext = createContext((event: KeyboardEvent): void => {
  passedOn.add(event);
});

/** Whether the key is the game's: not a browser shortcut, typed text, or meant for a dialog. */
function isForGame(event: KeyboardEvent): boolean {
  const isTaken = event.defaultPrevented && !passedOn.has(event);
  if (event.ctrlKey || event.metaKey || event.altKey || isTaken) return false;
  const { target } = event;
  return !(
    target instanceof Element &&
    target.closest('input:not([type="radio"]), textarea, [role="dialog"]')
  );
}

function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isForGame(event)) listener(event);
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Calls an action's handler once each time its key is pressed. */
export function useKeys(handlers: Partial<Record<KeyAction, () => void>>): void {
  const [{ keys }] = useSettings();
  useKeyDown((event) => {
    const action = actionOf(keys, event.code);
    const handler = action && handlers[action];
    if (!handler) return;
    // Otherwise Space would also press the focused button.
    event.preventDefault();
    if (!event.repeat) handler();
  });
}

/** The keys of the cards in hand, or of the spells and skills, in order. */
export const SLOT_KEYS = ['slot1', 'slot2', 'slot3', 'slot4', 'slot5'] as const;

export function slotHandlers(
  press: (index: number) => void,
): Partial<Record<KeyAction, () => void>> {
  return Object.fromEntries(SLOT_KEYS.map((action, index) => [action, () => press(index)]));
}

/** Esc cannot be rebound. An open dialog takes it first, and only one handler ever gets it. */
export function useEscape(handler: (() => void) | undefined): void {
  useKeyDown((event) => {
    if (event.code !== 'Escape' || event.repeat || !handler) return;
    event.preventDefault();
    passedOn.delete(event);
    handler();
  });
}

/** Gives a function to ask, each frame, whether an action's key is down. */
export function useHeldKeys(): (action: KeyAction) => boolean {
  const [{ keys }] = useSettings();
  const held = useRef(new Set<string>());
  useKeyDown((event) => held.current.add(event.code));

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    window.addEventListener('keyup', (event) => held.current.delete(event.code), { signal });
    window.addEventListener('blur', () => held.current.clear(), { signal });
    return () => listening.abort();
  }, []);

  return useCallback((action) => held.current.has(keys[action]), [keys]);
}

/** A key's code as it is printed on the key: `KeyW` is W. */
export function keyLabel(code: string): string {
  return code.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
}
