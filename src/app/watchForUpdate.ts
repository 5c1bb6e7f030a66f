import type { Update } from '../ui/menu/UpdateOffer';

/** Being offline, or in a browser that blocks storage, is no fault of the game's. */
const carryOn = (): void => undefined;

/** Resolves once this version serves the page, or a later one has replaced it. */
function letIn(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    function check(): void {
      if (worker.state !== 'installed') resolve();
    }
    worker.addEventListener('statechange', check);
    worker.postMessage({ type: 'SKIP_WAITING' });
    check();
  });
}

/** Workbox's own watcher stops listening after one late update, even if its download fails. */
async function register(onReady: (update: Update) => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('./sw.js');

  function offerWaiting(): void {
    const { waiting, active } = registration;
    // With none active, the one that waits is the first visit's own version.
    if (waiting?.state === 'installed' && active) onReady(() => letIn(waiting));
  }
  function followDownload(): void {
    registration.installing?.addEventListener('statechange', offerWaiting);
  }

  registration.addEventListener('updatefound', followDownload);
  followDownload();
  offerWaiting();
  // An installed app may stay open for days.
  window.addEventListener('focus', () => void registration.update().catch(carryOn));
}

/** Keeps the game for offline play, and hands over each new version once it is downloaded. */
export function watchForUpdate(onReady: (update: Update) => void): void {
  // Plain HTTP away from loopback has no service workers, and the game then needs its server.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const start = (): void => void register(onReady).catch(carryOn);
  // The worker downloads every file, which must not slow the title's own.
  if (document.readyState === 'complete') start();
  else window.addEventListener('load', start);
}
