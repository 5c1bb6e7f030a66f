import type { Translator } from '../../text/translator';
import { rateChart } from './charts';
import { figure } from './elements';
import type { Rate } from './numbers';
import {
  HERO_KINDS,
  milestonesOf,
  progressOf,
  winsAmong,
  winsByHeroKind,
  type Runs,
} from './winRates';

function byHeroKind(text: Translator, runs: Runs, heroKind: (typeof HERO_KINDS)[number]): Rate[] {
  const rates = winsByHeroKind(runs, heroKind.field);
  return rates.map((rate) => ({ ...rate, label: text.name(heroKind.kind, rate.label) }));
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
    ...HERO_KINDS.flatMap((heroKind) =>
      figure(
        heroKind.title,
        'Wins among the runs with such a hero, recruits aside. The dashed line is all runs.',
        rateChart(byHeroKind(text, runs, heroKind), mean),
      ),
    ),
  ];
}
