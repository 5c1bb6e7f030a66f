import { useEffectEvent, useLayoutEffect } from 'react';
import type { BattleSession } from '../../../play/battle/session';
import { useFrame } from '../../kit/frame';
import { useSettings } from '../../kit/services';

/**
 * Opens a battle with the panel as the player last left it, and gives the way to fold or unfold it.
 * Until there is a choice a phone starts folded, unless the panel holds skills rather than a shop.
 */
export function useRememberedFold(session: BattleSession): () => void {
  const [settings, change] = useSettings();
  const { isCompact } = useFrame();
  const restore = useEffectEvent(() => {
    const hasShop = session.battle.state.shop !== null;
    session.controls.set({ isPanelFolded: settings.panel_folded ?? (isCompact && hasShop) });
  });
  useLayoutEffect(() => restore(), [session]);
  return () => {
    const isPanelFolded = !session.controls.get().isPanelFolded;
    session.controls.set({ isPanelFolded });
    change({ panel_folded: isPanelFolded });
  };
}
