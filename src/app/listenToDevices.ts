import { listenToBrowserBack } from '../ui/kit/input/browserBack';
import { keepFocus } from '../ui/kit/input/keepFocus';
import { learnKeyboardLayout } from '../ui/kit/input/keyLabels';

async function startGamepads(): Promise<void> {
  const { pollGamepads } = await import('../ui/kit/input/gamepad');
  pollGamepads();
}

/** The input that belongs to the page as a whole. A gamepad's code is fetched when one appears. */
export function listenToDevices(): void {
  listenToBrowserBack();
  keepFocus();
  void learnKeyboardLayout();
  // The player may have changed layout while in another window.
  window.addEventListener('focus', () => void learnKeyboardLayout());
  window.addEventListener('gamepadconnected', () => void startGamepads());
}
