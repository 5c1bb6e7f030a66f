import { JSDOM } from 'jsdom';
import { describe, expect, it } from 'vitest';
import type { ReportedRun } from '../../src/cli/report/reportedRun';
import { reportPage } from '../../src/cli/report/reportPage';
import { CATALOGUE } from '../../src/content/catalogue';
import { EXPEDITION_MAPS } from '../../src/content/maps/expeditionMaps';
import { emptyKpi, type BattleKpi } from '../../src/rules/battle/kpi';
import { loadTranslator } from '../../src/text/translator';

const text = await loadTranslator('en');
const [first, second] = EXPEDITION_MAPS.map(({ id }) => id) as [string, string];
const relic = Object.keys(CATALOGUE.relics)[0]!;

const battle = (own: Partial<BattleKpi>) => ({ ...emptyKpi(), ...own });
const run = (own: Partial<ReportedRun>): ReportedRun => ({
  result: { seed: 'oak', chapter_index: 0 },
  won: false,
  battles: [],
  held: [],
  heroes: [{ class_id: 'archer', job_id: null }],
  ...own,
});

async function open(runs: ReportedRun[], seed = 'oak') {
  const html = await reportPage(CATALOGUE, { title: seed, settings: { seed }, runs });
  const { document } = new JSDOM(html).window;
  const all = (selector: string, within: ParentNode = document) => [
    ...within.querySelectorAll(selector),
  ];
  /** The words of a chart, or the cells of a table. */
  const wordsIn = (title: string) => {
    const figure = all('figure').find((each) => each.querySelector('h3')?.textContent === title);
    return figure && all('text, td', figure).map((node) => node.textContent);
  };
  return { html, document, all, wordsIn, sections: all('h2').map((each) => each.textContent) };
}

const EXPEDITIONS = [
  run({
    won: true,
    result: { seed: 'oak', chapter_index: 1 },
    heroes: [{ race_id: 'elf', class_id: 'archer', job_id: null }],
    maps: [first, second],
    battles: [
      battle({
        GoldIncomePerWave: [120, 345],
        TowerBuildRateByType: { archer: 3, mage: 1 },
        EnemyDeathHeatmap: { '4,4': 2, '5,5': 1, '20,10': 1 },
      }),
      battle({ EnemyDeathHeatmap: { '4,4': 9 }, EnemyLeakCountByType: { wolf: 7 } }),
    ],
    offered: { [relic]: 3 },
    taken: { [relic]: 1 },
  }),
  run({
    heroes: [{ race_id: 'dwarf', class_id: 'archer', job_id: null }],
    offered: { [relic]: 1 },
  }),
];

describe('the report of a batch', async () => {
  const { wordsIn, html, all } = await open(EXPEDITIONS);

  it('gives win rates with intervals, for whatever differs between the runs', () => {
    expect(wordsIn('Win rate')).toEqual(
      expect.arrayContaining(['50% (9–91%) of 2', 'Reached chapter 2', '100% (21–100%) of 1']),
    );
    expect(wordsIn('By race')).toEqual(expect.arrayContaining(['Elf', '0% (0–79%) of 1']));
    expect(wordsIn('By class')).toBeUndefined();
  });

  it('sets picks against wins', () => {
    const name = text.name('relic', relic);
    expect(wordsIn('Relics: pick rate against win rate')).toContain(name);
    expect(wordsIn('Relics, one by one')).toEqual([name, '4', '25%', '1', '100% (21–100%)']);
  });

  it('writes a figure on every column and bar', () => {
    expect(wordsIn('Gold earned')).toEqual(expect.arrayContaining(['120', '345']));
    expect(wordsIn('Towers built')).toEqual(['Archers', 'Mages', '75%', '25%']);
    expect(wordsIn('Leaks')).toEqual(['Wolf', '7']);
  });

  it('draws the deaths on the map where they happened', () => {
    expect(wordsIn(text.name('battlefield', first))).toEqual(['25%', '75%']);
    expect(wordsIn(text.name('battlefield', second))).toEqual(['100%']);
  });

  it('runs no script and fetches nothing', () => {
    expect(all('script, link, [src], [href]')).toEqual([]);
    expect(html).not.toMatch(/url\(|@import|NaN|undefined/);
  });
});

it('leaves the battles out of a report on Trials', async () => {
  const result = { seed: 'oak', chapter_index: 0, duels_won: 2 };
  const { sections, wordsIn } = await open([run({ result, held: [relic] }), run({})]);
  expect(sections).toEqual(['Wins', 'Cards and relics']);
  expect(wordsIn('How far the runs got')).toContain('Won duel 2');
});

it('keeps markup in a seed or a name as text', async () => {
  const markup = '</title><script>x</script>&lt;"<b>';
  const battles = [battle({ DamageBySource: { [`hero:${markup}`]: 5 } })];
  const { document, all, wordsIn } = await open([run({ battles })], markup);
  expect(all('script, b')).toEqual([]);
  expect(document.title).toContain(markup);
  expect(all('dd')[0]?.textContent).toBe(markup);
  expect(wordsIn('Damage by source')?.[0]).toContain(markup);
});
