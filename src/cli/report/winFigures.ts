import type { Translator } from '../../text/translator';
import { rateChart } from './charts';
import { figure } from './elements';
import type { Rate } from './numbers';
import {
  HERO_TRAITS,
  milestonesOf,
  progressOf,
  winsAmong,
  winsByTrait,
  type Runs,
} from './winRates';

function byTrait(text: Translator, runs: Runs, trait: (typeof HERO_TRAITS)[number]): Rate[] {
  const rates = winsByTrait(runs, trait.field);
  return rates.map((rate) => ({ ...rate, label: text.name(trait.kind, rate.label) }));
}

export function winFigures(text: Translator, runs: Runs): HTMLElement[] {
  const overall = winsAmong('All runs', runs);
  const mean = overall.hits / overall.runs;
  const amongThose = milestonesOf(runs).map(({ label, reached }) => winsAmong(label, reached));
  // Every run with a star has won.
  const hasStars = runs.some(({ result }) => result.stars !== undefined);
  return [
    ...figure(
      'Win rate',
      'Wins among the runs that got this far. A dot is the rate, and its bar the 95% interval.',
      rateChart(hasStars ? [overall] : [overall, ...amongThose]),
    ),
    ...figure('How far the runs got', 'As a share of all runs.', rateChart(progressOf(runs))),
    ...HERO_TRAITS.flatMap((trait) =>
      figure(
        trait.title,
        'Wins among the runs with such a hero, recruits aside. The dashed line is all runs.',
        rateChart(byTrait(text, runs, trait), mean),
      ),
    ),
  ];
}
