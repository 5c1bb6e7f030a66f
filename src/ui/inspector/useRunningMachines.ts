import { useCallback, useSyncExternalStore } from 'react';
import { isMachineSnapshot, type AnyActorRef } from 'xstate';

/** The actor, then the machine that runs inside it, and so on down. */
function machinesFrom(actor: AnyActorRef | undefined): AnyActorRef[] {
  const snapshot: unknown = actor?.getSnapshot();
  if (!actor || !isMachineSnapshot(snapshot)) return [];
  const children: Record<string, AnyActorRef | undefined> = snapshot.children;
  return [actor, ...Object.values(children).flatMap(machinesFrom)];
}

/** The machines that are running, outermost first. */
export function useRunningMachines(root: AnyActorRef): AnyActorRef[] {
  const subscribe = useCallback(
    (onChange: () => void) =>
      root.system.inspect(({ type }) => {
        if (type === '@xstate.snapshot') onChange();
      }).unsubscribe,
    [root],
  );
  // Only the ids are watched, since a list that is made afresh would never compare as equal.
  useSyncExternalStore(subscribe, () =>
    machinesFrom(root)
      .map(({ sessionId }) => sessionId)
      .join(),
  );
  return machinesFrom(root);
}
