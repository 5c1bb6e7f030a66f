import { useEffect, useSyncExternalStore } from 'react';
import { useStorage } from './services';

/** Whether a reload would lose something. */
export function useIsUnsaved(): boolean {
  const storage = useStorage();
  return useSyncExternalStore(storage.onBehindChanged, storage.isBehind);
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Has the browser ask before the page is reloaded or closed with something unsaved. */
export function useLeaveWarning(): void {
  const isUnsaved = useIsUnsaved();
  useEffect(() => {
    if (!isUnsaved) return;
    window.addEventListener('beforeunload', askBeforeLeaving);
    return () => window.removeEventListener('beforeunload', askBeforeLeaving);
  }, [isUnsaved]);
}

/** For when the game has warned the player itself. */
export function reloadWithoutAsking(): void {
  window.removeEventListener('beforeunload', askBeforeLeaving);
  location.reload();
}
