import { mergeKpis } from '../../kpi/batchKpi';
import type { Catalogue } from '../../rules/catalogue';
import { loadTranslator } from '../../text/translator';
import { combatFigures, waveFigures } from './battleFigures';
import { element, section } from './elements';
import { mapFigures } from './mapFigures';
import { percent, withInterval } from './numbers';
import { pickFigures } from './pickFigures';
import type { ReportedRun } from './reportedRun';
import { STYLE } from './style';
import { winFigures } from './winFigures';
import { winsAmong } from './winRates';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export interface Report {
  /** What was played, such as `expedition`. */
  readonly title: string;
  /** Shown at the head of the page, such as `{ seed: 'oak', bot: 'skilled' }`. */
  readonly settings: Readonly<Record<string, string>>;
  /** At least one. */
  readonly runs: readonly ReportedRun[];
}

function factList(facts: Readonly<Record<string, string>>): HTMLElement {
  const entries = Object.entries(facts).map(([name, value]) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, value)),
  );
  return element('dl', {}, ...entries);
}

/**
 * A batch's KPIs as one HTML page, with no script and nothing to fetch. Its libraries are slow to
 * load, so import this module only when a report is asked for.
 */
export async function reportPage(
  catalogue: Catalogue,
  { title, settings, runs }: Report,
): Promise<string> {
  const text = await loadTranslator('en');
  const kpi = mergeKpis(runs);
  const heading = `${text.t('menu.title')}: ${title}`;
  const wins = winsAmong('won', runs);
  const hasBattles = runs.some((run) => run.battles.length > 0);
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', {}, heading),
    element('style', {}, STYLE),
  );
  const main = element(
    'main',
    {},
    element('h1', {}, heading),
    factList({
      ...settings,
      won: `${wins.hits} of ${wins.runs}: ${withInterval(wins)}`,
      ...(hasBattles && { 'waves called early': percent(kpi.EarlyCallUsageRate) }),
    }),
    ...section('Wins', winFigures(text, runs)),
    ...section('Cards and relics', pickFigures(catalogue, text, runs, kpi)),
    ...section('By wave', waveFigures(kpi)),
    ...section('Towers, damage and leaks', combatFigures(text, kpi)),
    ...section('Where enemies died', mapFigures(catalogue, text, kpi)),
  );
  const page = element('html', { lang: 'en' }, head, element('body', {}, main));
  return `<!doctype html>\n${page.outerHTML}\n`;
}
