import { useEffect } from 'react';
import { STEADY_DANGER } from '../../audio/layers';
import { setDanger } from '../../audio/sound';
import type { ThemeId } from '../../audio/themes';
import type { BattleSession } from '../../play/battle/session';
import { dangerView } from '../../play/battle/views/dangerView';
import { isBossAfield } from '../../play/battle/views/progressViews';
import type { Battle } from '../../rules/battle/battle';
import { bossThemeOf, useMusic } from '../kit/useMusic';
import { useView } from './useSession';

/** The music stops with the battle, so that victory or defeat is heard alone. */
function themeView(battle: Battle): ThemeId | null {
  const { map, setup, state } = battle;
  if (state.result) return null;
  if (state.showdown) return 'showdown';
  if (!isBossAfield(battle)) return `${map.land}Battle`;
  const begun = setup.waves.slice(0, state.waves.length);
  return bossThemeOf(begun.flatMap(({ entries }) => entries.map(({ enemyId }) => enemyId)));
}

export function useBattleMusic(session: BattleSession): void {
  // The danger changes all the time and nothing shows it, so it does not pass through React.
  useEffect(() => {
    const measure = (): void => setDanger(dangerView(session.battle));
    measure();
    const stopListening = session.onChange(measure);
    return () => {
      stopListening();
      setDanger(STEADY_DANGER);
    };
  }, [session]);
  useMusic(useView(session, themeView));
}
