import { useCallback, useMemo, useSyncExternalStore } from 'react';
import type { ControlState } from '../play/battle/controls';
import type { FieldSource } from '../play/battle/fieldSource';
import type { FieldScene } from '../scene/field';

/** A copy of a little plain data about the field. The component renders only when it differs. */
export function useFieldValue<Value>(
  source: FieldSource,
  read: (scene: FieldScene, controls: ControlState) => Value | null,
): Value | null {
  const subscribe = useCallback(
    (listener: () => void) => {
      const stops = [source.onChange(listener), source.controls.subscribe(listener)];
      return () => stops.forEach((stop) => stop());
    },
    [source],
  );
  const json = useSyncExternalStore(subscribe, () =>
    JSON.stringify(read(source.scene, source.controls.get())),
  );
  return useMemo(() => JSON.parse(json) as Value | null, [json]);
}
