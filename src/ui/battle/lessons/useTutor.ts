import { use, useEffect, useMemo, useSyncExternalStore } from 'react';
import { Tutor } from '../../../play/battle/lessons/tutor';
import type { BattleSession } from '../../../play/battle/session';
import { useStorage } from '../../kit/services';
import { PracticeContext } from '../../menu/practice';

/** The battle's tutor, and what it leaves dimmed, for the screen's `data-untaught`. */
export function useTutor(session: BattleSession): [Tutor, string] {
  const saves = useStorage();
  const storage = use(PracticeContext)?.storage ?? saves;
  const tutor = useMemo(() => new Tutor(session, storage), [session, storage]);
  useEffect(() => tutor.watch(), [tutor]);
  return [tutor, useSyncExternalStore(tutor.subscribe, () => tutor.untaught)];
}
