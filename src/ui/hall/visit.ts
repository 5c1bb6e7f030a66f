import { createContext } from 'react';
import type { HallPlace } from '../../flow/hall/place';
import type { Totals } from '../../rules/hall/totals';
import { useProvided } from '../kit/services';

/** What the Hall gives each of its tabs. */
export interface Visit {
  readonly totals: Totals;
  readonly place: HallPlace;
  readonly moveTo: (change: Partial<HallPlace>) => void;
  readonly openRun: (runId: string) => void;
}

export const VisitContext = createContext<Visit | null>(null);

export function useVisit(): Visit {
  return useProvided(VisitContext);
}
