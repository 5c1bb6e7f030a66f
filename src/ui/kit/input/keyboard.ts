import type { Unsubscribe } from '../../../rules/core/signal';
import { actionOf } from '../../../save/keyBindings';
import type { SettingsStore } from '../../../save/settings';
import { handlerOf, held, isDialogOpen, perform } from './actions';
import { noteDevice } from './device';

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input:not([type="radio"]), textarea');
}

function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Turns keys into actions, by their place on the keyboard. Esc is always `back`. */
export function listenToKeys(settings: SettingsStore): Unsubscribe {
  function noteKeyboard(event: KeyboardEvent): void {
    // A key that the gamepad sends to a control has no code. A phone's keyboard only types.
    if (event.code && !isTyping(event)) noteDevice('keyboard');
  }

  function onEscape(event: KeyboardEvent): void {
    // An Esc that closes a tooltip comes with its default prevented, and still goes back.
    if (event.repeat || (isTyping(event) && !isDialogOpen())) return;
    if (perform('back')) event.preventDefault();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    if (event.code === 'Escape') return onEscape(event);
    const action = actionOf(settings.get().keys, event.code);
    if (!action || event.defaultPrevented || isTyping(event)) return;
    held.keyboard.add(action);
    const handler = handlerOf(action);
    if (!handler) return;
    // Otherwise Space would also press the focused button.
    event.preventDefault();
    if (!event.repeat) handler();
  }

  function onKeyUp({ code }: KeyboardEvent): void {
    const action = actionOf(settings.get().keys, code);
    if (action) held.keyboard.delete(action);
  }

  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener('keydown', noteKeyboard, { signal, capture: true });
  window.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
  window.addEventListener('blur', () => held.keyboard.clear(), { signal });
  return () => {
    listening.abort();
    held.keyboard.clear();
  };
}
