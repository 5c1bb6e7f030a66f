import { useSyncExternalStore } from 'react';
import { createSignal, type Unsubscribe } from '../../../rules/core/signal';

export type Device = 'mouse' | 'keyboard' | 'touch' | 'gamepad';

const changed = createSignal();
let lastUsed: Device | undefined;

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

export function useDevice(): Device {
  return useSyncExternalStore(changed.listen, currentDevice);
}

export function listenToPointers(): Unsubscribe {
  function onPointerDown({ pointerType }: PointerEvent): void {
    noteDevice(pointerType === 'mouse' ? 'mouse' : 'touch');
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
  return () => {
    listening.abort();
    lastUsed = undefined;
  };
}
