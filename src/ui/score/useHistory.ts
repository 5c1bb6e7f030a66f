import { createContext, useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { HallEntry } from '../../rules/hall/entry';
import type { Totals } from '../../rules/hall/totals';
import { openHistory, type History } from '../../save/hall/history';
import { useCatalogue } from '../kit/catalogue';
import { useStorage } from '../kit/services';

/** The run that a result screen shows, when it was opened from the Hall. */
export const RecordedContext = createContext<HallEntry | null>(null);

export function useHistory(): History {
  const storage = useStorage();
  const catalogue = useCatalogue();
  return useMemo(() => openHistory(storage, catalogue), [storage, catalogue]);
}

/**
 * What `read` finds, read again whenever `key` changes. It is `undefined` until the first answer, and
 * `null` if the browser refuses.
 */
export function useFromHistory<Value>(
  key: string,
  read: (history: History) => Promise<Value>,
): Value | null | undefined {
  const history = useHistory();
  const [found, setFound] = useState<Value | null>();
  const ask = useEffectEvent(() => read(history));
  useEffect(() => {
    let isWanted = true;
    void ask()
      .catch(() => null)
      .then((value) => isWanted && setFound(value));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return found;
}

/** A history that cannot be written may still be read. */
export function latestTotals(history: History): Promise<Totals> {
  return history.settle().catch(history.totals);
}
