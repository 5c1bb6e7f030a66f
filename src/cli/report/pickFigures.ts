import type { Catalogue } from '../../rules/catalogue';
import { addUp, offeredTo, usedBy, type BatchKpi } from '../../kpi/batchKpi';
import type { Translator } from '../../text/translator';
import { pickChart } from './charts';
import { element, figure, table } from './elements';
import { percent, withInterval } from './numbers';
import type { ReportedRun } from './reportedRun';

const KINDS = [
  { kind: 'card', title: 'Cards', source: 'cards' },
  { kind: 'relic', title: 'Relics', source: 'relics' },
] as const;

const HEADINGS = ['Name', 'Offered', 'Taken', 'Runs with it', 'Won (95% interval)'];
const NONE = '–';

export function pickFigures(
  catalogue: Catalogue,
  text: Translator,
  runs: readonly ReportedRun[],
  { PickRate }: BatchKpi,
): HTMLElement[] {
  const winners = runs.filter((run) => run.won);
  const offers = addUp(runs.map(offeredTo));
  const users = addUp(runs.map(usedBy));
  const wins = addUp(winners.map(usedBy));

  return KINDS.flatMap(({ kind, title, source }) => {
    const picks = Object.keys(catalogue[source])
      .map((id) => ({
        label: text.name(kind, id),
        offered: offers[id] ?? 0,
        pickRate: PickRate[id] ?? 0,
        runs: users[id] ?? 0,
        hits: wins[id] ?? 0,
      }))
      .filter((pick) => pick.offered > 0 || pick.runs > 0)
      .toSorted((a, b) => b.pickRate - a.pickRate || b.runs - a.runs);
    if (picks.length === 0) return [];
    const points = picks
      .filter((pick) => pick.offered > 0 && pick.runs > 0)
      .map((pick) => ({ ...pick, winRate: pick.hits / pick.runs }));
    const rows = picks.map((pick) => [
      pick.label,
      String(pick.offered),
      pick.offered > 0 ? percent(pick.pickRate) : NONE,
      String(pick.runs),
      pick.runs > 0 ? withInterval(pick) : NONE,
    ]);
    const list = element('div', { class: 'long', tabindex: '0' }, table(HEADINGS, rows));
    return [
      ...figure(
        `${title}: pick rate against win rate`,
        'A larger dot is more runs, and the dashed line is all runs. Longer runs hold more, so most dots lie above it.',
        pickChart(points, winners.length / runs.length),
      ),
      ...figure(`${title}, one by one`, 'One that was never taken has no win rate.', list),
    ];
  });
}
