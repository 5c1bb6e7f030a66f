import type { AnyMachineSnapshot } from 'xstate';

/** The `meta` of a state that shows a screen. The states inside it show the same one. */
export interface ScreenMeta {
  screen: string;
}

/** The screen of the innermost active state that names one. */
export function screenOf(snapshot: AnyMachineSnapshot): string | undefined {
  const metas: Record<string, Partial<ScreenMeta> | undefined> = snapshot.getMeta();
  const depth = (id: string): number => snapshot.machine.getStateNodeById(id).path.length;
  return Object.keys(metas)
    .toSorted((a, b) => depth(a) - depth(b))
    .map((id) => metas[id]?.screen)
    .findLast((screen) => screen !== undefined);
}
