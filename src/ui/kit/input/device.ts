import { useSyncExternalStore } from 'react';
import { createSignal, type Unsubscribe } from '../../../rules/core/signal';

export type Device = 'mouse' | 'keyboard' | 'touch' | 'gamepad';

const changed = createSignal();
let lastUsed: Device | undefined;
let hasPointed = false;

/** Whether the device is mainly worked by finger, with no mouse or keys to speak of. */
export function isTouchDevice(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** The device last used. Styles read it from the page's `data-device`. */
export function currentDevice(): Device {
  return lastUsed ?? (isTouchDevice() ? 'touch' : 'mouse');
}

export function noteDevice(device: Device): void {
  if (device === lastUsed) return;
  lastUsed = device;
  document.documentElement.dataset.device = device;
  changed.raise();
}

/** Whether a mouse or a finger has pressed since the player last moved the focus. A hotkey moves none. */
export function isPointing(): boolean {
  return hasPointed && lastUsed !== 'gamepad';
}

export function useDevice(): Device {
  return useSyncExternalStore(changed.listen, currentDevice);
}

export function listenToPointers(): Unsubscribe {
  function onPointerDown({ pointerType }: PointerEvent): void {
    hasPointed = true;
    noteDevice(pointerType === 'mouse' ? 'mouse' : 'touch');
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    if (/^(Tab|Arrow)/.test(key)) hasPointed = false;
  }
  function onPointerMove({ pointerType, movementX, movementY }: PointerEvent): void {
    // A browser also reports a move when the page changes under a still mouse.
    const isMouseMoved = pointerType === 'mouse' && (movementX !== 0 || movementY !== 0);
    if (isMouseMoved && lastUsed === 'gamepad') noteDevice('mouse');
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('pointerdown', onPointerDown, options);
  window.addEventListener('pointermove', onPointerMove, options);
  window.addEventListener('keydown', onKeyDown, options);
  return () => {
    listening.abort();
    lastUsed = undefined;
    hasPointed = false;
  };
}
