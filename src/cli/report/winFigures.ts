import type { Translator } from '../../text/translator';
import { rateChart } from './charts';
import { figure } from './elements';
import type { Rate } from './numbers';
import type { ReportedRun } from './reportedRun';

type Runs = readonly ReportedRun[];

export function winsAmong(label: string, runs: Runs): Rate {
  return { label, hits: runs.filter((run) => run.won).length, runs: runs.length };
}

/** How far the runs got, in the steps that their mode has. */
function milestonesOf(runs: Runs): { label: string; reached: Runs }[] {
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

const HERO_TRAITS = [
  { field: 'race_id', kind: 'race', title: 'By race' },
  { field: 'class_id', kind: 'heroClass', title: 'By class' },
  { field: 'job_id', kind: 'job', title: 'By job' },
] as const;

/** A trait that every run had tells nothing, so a chart of only those is left out. */
function byTrait(text: Translator, runs: Runs, trait: (typeof HERO_TRAITS)[number]): Rate[] {
  const idsOf = (run: ReportedRun): string[] =>
    run.heroes.flatMap((hero) => hero[trait.field] ?? []);
  const rates = [...new Set(runs.flatMap(idsOf))].toSorted().map((id) =>
    winsAmong(
      text.name(trait.kind, id),
      runs.filter((run) => idsOf(run).includes(id)),
    ),
  );
  return rates.every((rate) => rate.runs === runs.length) ? [] : rates;
}

export function winFigures(text: Translator, runs: Runs): HTMLElement[] {
  const overall = winsAmong('All runs', runs);
  const mean = overall.hits / overall.runs;
  const milestones = milestonesOf(runs);
  const amongThose = milestones.map(({ label, reached }) => winsAmong(label, reached));
  const progress = milestones.map(({ label, reached }) => ({
    label,
    hits: reached.length,
    runs: runs.length,
  }));
  // Every run with a star has won.
  const hasStars = runs.some(({ result }) => result.stars !== undefined);
  return [
    ...figure(
      'Win rate',
      'A dot is the rate, and its bar the 95% interval.',
      rateChart(hasStars ? [overall] : [overall, ...amongThose]),
    ),
    ...figure('How far the runs got', 'As a share of all runs.', rateChart(progress)),
    ...HERO_TRAITS.flatMap((trait) =>
      figure(
        trait.title,
        'Wins among the runs that ended with such a hero. The dashed line is all runs.',
        rateChart(byTrait(text, runs, trait), mean),
      ),
    ),
  ];
}
