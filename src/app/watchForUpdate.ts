import { Workbox } from 'workbox-window';
import type { Update } from '../ui/menu/UpdateOffer';

/** Keeps the game for offline play, and hands over each new version once it is downloaded. */
export function watchForUpdate(onReady: (update: Update) => void): void {
  // Plain HTTP away from loopback has no service workers, and the game then needs its server.
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox('./sw.js');

  workbox.addEventListener('waiting', () => {
    const hasTakenOver = new Promise<unknown>((resolve) => {
      workbox.addEventListener('controlling', resolve);
    });
    onReady(async () => {
      workbox.messageSkipWaiting();
      await hasTakenOver;
    });
  });

  // Being offline, or in a browser that blocks storage, is no fault of the game's.
  const carryOn = (): void => undefined;
  workbox.register().then(() => {
    // An installed app may stay open for days.
    window.addEventListener('focus', () => void workbox.update().catch(carryOn));
  }, carryOn);
}
