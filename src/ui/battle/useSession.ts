import { useCallback, useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react';
import type { ControlState } from '../../play/battle/controls';
import type { FieldSource } from '../../play/battle/fieldSource';
import type { BattleSession } from '../../play/battle/session';
import { sliceOf, type View } from '../../play/battle/views/slice';
import type { Battle } from '../../rules/battle/battle';
import type { BattleEvent } from '../../rules/battle/events';

export interface SessionProps {
  session: BattleSession;
}

/** Renders again only when what it reads has changed. */
export function useSlice<Value>(source: FieldSource, read: () => Value): Value {
  const slice = useMemo(() => sliceOf(source, read), [source, read]);
  return useSyncExternalStore(slice.subscribe, slice.get);
}

export function useView<Value>(session: BattleSession, view: View<Value>): Value {
  const read = useCallback(() => view(session.battle), [session, view]);
  return useSlice(session, read);
}

/** The same, for a view of one unit, slot, pile or selection. Keep the subject stable. */
export function useViewOf<Subject, Value>(
  session: BattleSession,
  view: (battle: Battle, subject: Subject) => Value,
  subject: Subject,
): Value {
  const bound = useMemo(() => (battle: Battle) => view(battle, subject), [view, subject]);
  return useView(session, bound);
}

export function useControl<Name extends keyof ControlState>(
  { controls }: FieldSource,
  name: Name,
): ControlState[Name] {
  return useSyncExternalStore(controls.subscribe, () => controls.get()[name]);
}

export function useBattleEvents(session: BattleSession, hear: (event: BattleEvent) => void): void {
  const onEvents = useEffectEvent((events: readonly BattleEvent[]) => events.forEach(hear));
  useEffect(() => session.onEvents((events) => onEvents(events)), [session]);
}

/** Stops the clock for as long as the caller is mounted, and then puts it back as it was. */
export function useHeldClock(session: BattleSession): void {
  useEffect(() => {
    const wasPaused = session.isPaused;
    session.setPaused(true);
    return () => session.setPaused(wasPaused);
  }, [session]);
}
