import { useSyncExternalStore } from 'react';
import type { Unsubscribe } from '../../rules/core/signal';
import type { SettingsStore } from '../../save/settings';

/** F11 makes the browser's window fullscreen, and sets no `fullscreenElement`. */
const WINDOW_FULLSCREEN = '(display-mode: fullscreen)';

function isPageFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}

/** Whether the game has the whole screen, by its own switch or by the browser's. */
export function isFullscreen(): boolean {
  return isPageFullscreen() || matchMedia(WINDOW_FULLSCREEN).matches;
}

export function onFullscreenChange(listener: () => void): Unsubscribe {
  const query = matchMedia(WINDOW_FULLSCREEN);
  query.addEventListener('change', listener);
  document.addEventListener('fullscreenchange', listener);
  return () => {
    query.removeEventListener('change', listener);
    document.removeEventListener('fullscreenchange', listener);
  };
}

export function useFullscreen(): boolean {
  return useSyncExternalStore(onFullscreenChange, isFullscreen);
}

/** Only the kind of fullscreen that the page can enter and leave. */
export function usePageFullscreen(): boolean {
  return useSyncExternalStore(onFullscreenChange, isPageFullscreen);
}

/** Restores the saved choice at the first click, since a browser allows it only after a gesture. */
export function restoreFullscreen(settings: SettingsStore): Unsubscribe {
  function enter(): void {
    if (!settings.get().fullscreen || !document.fullscreenEnabled || isFullscreen()) return;
    // If the browser refuses, the game plays on in its window.
    document.documentElement.requestFullscreen().catch(() => undefined);
  }
  window.addEventListener('click', enter, { capture: true, once: true });
  return () => window.removeEventListener('click', enter, { capture: true });
}
