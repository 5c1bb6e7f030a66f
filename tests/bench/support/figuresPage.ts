import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { format, resolveConfig } from 'prettier';
import type { Profile, Result } from './benchmark';
import { withPage } from './browser';

const PAGE = 'docs/speed.md';
const FIGURES = /(<!-- figures -->)[^]*(<!-- end of figures -->)/;

type Cell = string | number;

function tableOf(headings: string[], rows: Cell[][]): string {
  const textOf = (cell: Cell) => (typeof cell === 'number' ? cell.toLocaleString('en') : cell);
  const lines = [headings, headings.map(() => '-'), ...rows];
  return lines.map((cells) => `| ${cells.map(textOf).join(' | ')} |`).join('\n');
}

function detailsOf(details: object): string {
  const phrases = Object.entries(details).map(([name, detail]) => {
    if (Array.isArray(detail)) return `\`${name}\` ${detail.join(' / ')}`;
    return `\`${name}\` ${typeof detail === 'object' ? `(${detailsOf(detail)})` : detail}`;
  });
  return phrases.join(', ');
}

function profileSection([scene, profile]: [string, Profile]): string {
  const columns = Object.keys(Object.values(profile)[0]!);
  const rows = Object.entries(profile).map(([work, cells]) => [work, ...Object.values(cells)]);
  return `### Where the time goes: ${scene}\n\n${tableOf(['Work, in ms', ...columns], rows)}`;
}

/** Every figure, and the profiles of those that miss their goals, in Markdown. */
function figuresText(results: readonly Result[]): string {
  const rows = results.map(({ name, unit, goal, isMet, figure }) => {
    const { value, baseline, ratio } = figure;
    return [`\`${name}\``, value, baseline, unit, ratio, goal, isMet ? 'Met' : '**Missed**'];
  });
  const details = results.map(({ name, details }) => `- \`${name}\`: ${detailsOf(details)}`);
  const missed = results.filter(({ isMet }) => !isMet);
  return [
    tableOf(['Name', 'Value', 'Baseline', 'Unit', 'Ratio', 'Goal for the ratio', 'Result'], rows),
    '### Details',
    details.join('\n'),
    ...missed.flatMap(({ profiles }) => Object.entries(profiles).map(profileSection)),
  ].join('\n\n');
}

export async function writeFigures(results: readonly Result[], seconds: number): Promise<void> {
  const page = readFileSync(PAGE, 'utf8');
  if (!FIGURES.test(page)) throw new Error(`${PAGE} has no place marked for its figures.`);
  const chromium = await withPage(async (_, browser) => browser.version());
  const origin =
    `Written by \`npm run bench -- --seconds ${seconds}\`, on ${availableParallelism()} cores of ` +
    `${cpus()[0]?.model}, in Node ${process.versions.node} and headless Chromium ${chromium}.`;
  const written = page.replace(FIGURES, (_, start, end) =>
    [start, origin, figuresText(results), end].join('\n\n'),
  );
  writeFileSync(PAGE, await format(written, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
  console.error(`Wrote ${PAGE}`);
}
