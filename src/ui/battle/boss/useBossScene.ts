import { useCallback, useState } from 'react';
import type { BattleSession } from '../../../play/battle/session';
import type { Battle } from '../../../rules/battle/battle';
import { arenaBossOf } from '../../../rules/battle/bosses/fight';
import { useBattleEvents, useView } from '../useSession';

export interface BossCue {
  readonly type: 'bossEntered' | 'bossFell';
  readonly unitId: number;
  readonly enemyId: string;
}

/** A boss takes this long to fade in from its portal. */
const EMERGING_TICKS = 12;

function isBossInPlainView(battle: Battle): boolean {
  const boss = arenaBossOf(battle);
  const hasEmerged = boss && (boss.hp === 0 || battle.state.tick > boss.spawnedAt + EMERGING_TICKS);
  return hasEmerged === true && battle.state.pick === null && battle.state.showdown === null;
}

/** The scene to play now, and how to end it. Scenes follow events, so a resumed battle repeats none. */
export function useBossScene(session: BattleSession): [BossCue | null, () => void] {
  const [cue, setCue] = useState<BossCue | null>(null);
  const isReady = useView(session, isBossInPlainView);
  useBattleEvents(session, (event) => {
    if (event.type === 'bossEntered' || event.type === 'bossFell') setCue(event);
    if (event.type === 'finished' && !event.victory) setCue(null);
  });
  return [isReady ? cue : null, useCallback(() => setCue(null), [])];
}
