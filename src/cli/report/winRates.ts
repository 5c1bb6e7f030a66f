import type { Rate } from './numbers';
import type { ReportedRun } from './reportedRun';

export type Runs = readonly ReportedRun[];

export function winsOf(runs: Runs): number {
  return runs.filter(({ won }) => won).length;
}

export function winsAmong(label: string, runs: Runs): Rate {
  return { label, hits: winsOf(runs), runs: runs.length };
}

/** How far the runs got, in the steps that their mode has. */
export function milestonesOf(runs: Runs): { label: string; reached: Runs }[] {
  function steps(
    field: 'chapter_index' | 'duels_won' | 'stars',
    label: (step: number) => string,
  ): { label: string; reached: Runs }[] {
    const stepOf = ({ result }: ReportedRun): number => result[field] ?? 0;
    const length = runs.reduce((furthest, run) => Math.max(furthest, stepOf(run)), 0);
    return Array.from({ length }, (_, index) => ({
      label: label(index + 1),
      reached: runs.filter((run) => stepOf(run) > index),
    }));
  }
  return [
    ...steps('chapter_index', (index) => `Reached chapter ${index + 1}`),
    ...steps('duels_won', (duel) => `Won duel ${duel}`),
    ...steps('stars', (stars) => `Earned star ${stars}`),
  ];
}

/** The share of all runs that reached each milestone. */
export function progressOf(runs: Runs): Rate[] {
  return milestonesOf(runs).map(({ label, reached }) => ({
    label,
    hits: reached.length,
    runs: runs.length,
  }));
}

export const HERO_KINDS = [
  { field: 'race_id', kind: 'race', title: 'By race' },
  { field: 'class_id', kind: 'heroClass', title: 'By class' },
  { field: 'job_id', kind: 'job', title: 'By job' },
] as const;

/** Labelled by id. It is empty if every run had the same heroes, since there is nothing to compare. */
export function winsByHeroKind(runs: Runs, field: (typeof HERO_KINDS)[number]['field']): Rate[] {
  const idsOf = (run: ReportedRun): string[] => run.heroes.flatMap((hero) => hero[field] ?? []);
  const rates = [...new Set(runs.flatMap(idsOf))].toSorted().map((id) =>
    winsAmong(
      id,
      runs.filter((run) => idsOf(run).includes(id)),
    ),
  );
  return rates.every((rate) => rate.runs === runs.length) ? [] : rates;
}
