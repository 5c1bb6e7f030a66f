import { use, useEffectEvent, useLayoutEffect } from 'react';
import type { BattleSession } from '../../../play/battle/session';
import { useFrame } from '../../kit/frame';
import { useSettings } from '../../kit/services';
import { PracticeContext } from '../../menu/practice';

/**
 * Opens a battle with the panel as the player last left it, and gives the way to fold or unfold it.
 * Until there is a choice a phone starts folded, unless the panel holds skills rather than a shop.
 */
export function useRememberedFold(session: BattleSession): () => void {
  const [settings, change] = useSettings();
  const { isCompact } = useFrame();
  const isPractice = use(PracticeContext) !== null;
  const restore = useEffectEvent(() => {
    const hasShop = session.battle.state.shop !== null;
    session.controls.set({ isPanelFolded: settings.panel_folded ?? (isCompact && hasShop) });
  });
  useLayoutEffect(() => restore(), [session]);
  return () => {
    const isPanelFolded = !session.controls.get().isPanelFolded;
    session.controls.set({ isPanelFolded });
    if (!isPractice) change({ panel_folded: isPanelFolded });
  };
}
