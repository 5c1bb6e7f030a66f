import { useCallback, useMemo, useSyncExternalStore } from 'react';
import type { ControlState } from '../play/battle/controls';
import type { BattleSession } from '../play/battle/session';
import type { Battle } from '../rules/battle/battle';

/** A copy of a little plain data about the field. The component renders only when it differs. */
export function useFieldValue<Value>(
  session: BattleSession,
  read: (battle: Battle, controls: ControlState) => Value | null,
): Value | null {
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [session.onChange(listener), session.controls.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
    [session],
  );
  const json = useSyncExternalStore(subscribe, () =>
    JSON.stringify(read(session.battle, session.controls.get())),
  );
  return useMemo(() => JSON.parse(json) as Value | null, [json]);
}
