import { useMemo, useSyncExternalStore } from 'react';
import type { ControlState } from '../play/battle/controls';
import type { FieldSource } from '../play/battle/fieldSource';
import { sliceOf, type Slice } from '../play/battle/views/slice';
import type { FieldScene } from '../scene/field';

type Subscribe = Slice<unknown>['subscribe'];

/** Whether all that changed is that the camera has followed the wagon a little further. */
function hasOnlyFollowed(before: ControlState, after: ControlState): boolean {
  const { camera } = after;
  const isSameView = camera.zoom === before.camera.zoom && camera.view === before.camera.view;
  if (!isSameView || !camera.isFollowing || !before.camera.isFollowing) return false;
  const names = Object.keys(after) as (keyof ControlState)[];
  return names.every((name) => name === 'camera' || after[name] === before[name]);
}

/** A camera follows in every frame, and while time runs the source's own changes come often enough. */
function listenTo(source: FieldSource, listener: () => void, other?: Subscribe): () => void {
  let before = source.controls.get();
  const stops = [
    source.onChange(listener),
    other?.(listener),
    source.controls.subscribe(() => {
      const after = source.controls.get();
      if (source.isPaused || !hasOnlyFollowed(before, after)) listener();
      before = after;
    }),
  ];
  return () => stops.forEach((stop) => stop?.());
}

/**
 * A copy of a little plain data about the field. The component renders only when it differs. Keep
 * `read` stable, and give `other` if it reads a store besides the field.
 */
export function useFieldValue<Value>(
  source: FieldSource,
  read: (scene: FieldScene, controls: ControlState) => Value | null,
  other?: Subscribe,
): Value | null {
  const slice = useMemo(
    () =>
      sliceOf({ onChange: (listener) => listenTo(source, listener, other) }, () =>
        JSON.stringify(read(source.scene, source.controls.get())),
      ),
    [source, read, other],
  );
  const json = useSyncExternalStore(slice.subscribe, slice.get);
  return useMemo(() => JSON.parse(json) as Value | null, [json]);
}
