import { interrupt } from '../../play/interruptions';
import type { Unsubscribe } from '../../rules/core/signal';
import { isFullscreen, onFullscreenChange } from '../kit/fullscreen';

/** Calls back each time that one thing takes the player away from the game. */
type Cause = (onHappened: () => void) => Unsubscribe;

const tabHidden: Cause = (onHappened) => {
  function check(): void {
    if (document.hidden) onHappened();
  }
  document.addEventListener('visibilitychange', check);
  return () => document.removeEventListener('visibilitychange', check);
};

/** Esc leaves fullscreen without reaching the page, so it cannot open the menu. */
const fullscreenLeft: Cause = (onHappened) =>
  onFullscreenChange(() => {
    if (!isFullscreen()) onHappened();
  });

const gamepadUnplugged: Cause = (onHappened) => {
  window.addEventListener('gamepaddisconnected', onHappened);
  return () => window.removeEventListener('gamepaddisconnected', onHappened);
};

const CAUSES: readonly Cause[] = [tabHidden, fullscreenLeft, gamepadUnplugged];

export function watchForInterruptions(): Unsubscribe {
  const stops = CAUSES.map((watch) => watch(() => interrupt()));
  return () => stops.forEach((stop) => stop());
}
