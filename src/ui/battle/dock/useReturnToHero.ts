import { useEffect } from 'react';
import type { Selection } from '../../../play/battle/controls';
import type { BattleSession } from '../../../play/battle/session';
import { enemyView } from '../../../play/battle/views/unitViews';

/** When an inspected enemy dies the last hero is selected again, so the hand does not drop away. */
export function useReturnToHero(session: BattleSession): void {
  useEffect(() => {
    const { controls } = session;
    let previous: Selection | null = null;
    let hero: Selection | null = null;
    return controls.subscribe(() => {
      const { selection } = controls.get();
      const inspected = previous?.kind === 'enemy' ? previous : null;
      previous = selection;
      if (selection?.kind === 'hero') hero = selection;
      if (selection || !inspected) return;
      if (!enemyView(session.battle, inspected.unitId)?.hp) controls.select(hero);
    });
  }, [session]);
}
