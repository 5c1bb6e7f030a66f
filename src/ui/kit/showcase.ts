import { useMemo, useSyncExternalStore } from 'react';
import type { Livery } from '../../rules/hall/definitions';
import { FILES } from '../../save/files';
import { onShowcaseChanged, showcaseIn, type Showcase } from '../../save/hall/showcase';
import { onTroubleChanged, troubleOf, type Trouble } from '../../save/hall/trouble';
import { useStorage } from './services';

export function useShowcase(): Showcase {
  const storage = useStorage();
  const text = useSyncExternalStore(onShowcaseChanged, () => storage.read(FILES.hall));
  return useMemo(() => showcaseIn(text), [text]);
}

/** The paint and the banner that the player chose. It is the same object until they change. */
export function useLivery(): Livery {
  const { paint, banner } = useShowcase().livery;
  return useMemo(() => ({ paint, banner }), [paint, banner]);
}

export function useHistoryTrouble(): Trouble | null {
  const storage = useStorage();
  return useSyncExternalStore(onTroubleChanged, () => troubleOf(storage));
}
