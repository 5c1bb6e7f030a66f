import { sumOf } from '../core/numbers';
import { find, type Table } from '../core/table';
import type { Perks } from '../effects/vocabulary';

export type SwornMode = 'expedition' | 'trials';

export interface OathDef {
  readonly id: string;
  /** What it adds to the run's rank. */
  readonly weight: number;
  readonly modes: readonly SwornMode[];
  /** Held by the party all through the run, as a relic's are. */
  readonly perks: Perks;
}

export interface OathCatalogue {
  readonly oaths: Table<OathDef>;
}

interface Sworn {
  readonly oaths?: readonly string[];
}

export function oathsOf(catalogue: OathCatalogue, { oaths = [] }: Sworn): OathDef[] {
  return oaths.flatMap((id) => find(catalogue.oaths, id) ?? []);
}

export function rankOf(catalogue: OathCatalogue, ruleSet: Sworn): number {
  return sumOf(oathsOf(catalogue, ruleSet), ({ weight }) => weight);
}

const SCORE_PERCENT_PER_RANK = 10;

/** The percentage of its points that a run of this rank scores. */
export function scorePercentOf(rank: number): number {
  return 100 + SCORE_PERCENT_PER_RANK * rank;
}
