import { useEffect, useRef, type RefObject } from 'react';
import type { Aim } from '../../../play/battle/controls';
import type { BattleSession } from '../../../play/battle/session';
import { focusOn } from '../../kit/input/controls';
import { currentDevice } from '../../kit/input/device';
import { useControl } from '../useSession';

/** Where the focus returns to, if the control that began the aim is gone by its end. */
const SUCCESSORS: Record<Aim['kind'], string> = {
  card: '[data-dock] [data-card]',
  skill: '[data-dock] button',
  potion: '[data-hud] [data-potion], [data-dock] [data-card]',
  rally: '[data-choice="rally"]',
};

/** What the latest input was given to, if that input was a key. */
function useKeyTarget(): RefObject<EventTarget | null> {
  const target = useRef<EventTarget | null>(null);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('keydown', (event) => (target.current = event.target), options);
    window.addEventListener('pointerdown', () => (target.current = null), options);
    return () => listening.abort();
  }, []);
  return target;
}

/** An aim begun by key or gamepad lends the focus to the cursor, until it ends or the mouse takes over. */
export function useAimFocus(session: BattleSession, cursor: RefObject<HTMLElement | null>): void {
  const aim = useControl(session, 'aim');
  const keyTarget = useKeyTarget();
  useEffect(() => {
    const origin = currentDevice() === 'gamepad' ? document.activeElement : keyTarget.current;
    const borrower = cursor.current;
    if (!aim || !borrower || !(origin instanceof HTMLElement)) return;
    focusOn(borrower);

    const giveBack = (): void => {
      // A ring steps aside for its rally point, and has handed the focus on by the time of the aim.
      const wasLent = origin !== borrower || aim.kind === 'rally';
      if (document.activeElement !== borrower || !wasLent) return;
      borrower.blur();
      const isOriginThere = origin.isConnected && origin !== borrower && origin !== document.body;
      const successor = document.querySelector<HTMLElement>(SUCCESSORS[aim.kind]) ?? undefined;
      focusOn(isOriginThere ? origin : successor);
    };
    window.addEventListener('pointermove', giveBack, true);
    return () => {
      window.removeEventListener('pointermove', giveBack, true);
      giveBack();
    };
  }, [aim, cursor, keyTarget]);
}
