import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { ticksOf } from '../../../src/rules/battle/clock';
import { emptyKpi, type BattleKpi } from '../../../src/rules/battle/kpi';
import { createExpedition } from '../../../src/rules/expedition/newExpedition';
import { heroesOf } from '../../../src/rules/expedition/party';
import type { Language } from '../../../src/text/language';
import { ReportButton } from '../../../src/ui/report/ReportButton';
import { renderInShell } from '../../support/render';

const hero = { ...heroesOf(createExpedition(CATALOGUE, 'oak'))[0]!, hero_display_name: '<b>Bo' };

const FOUGHT: Partial<BattleKpi> = {
  WaveClearTime: [31, null],
  LifeLostPerWave: [0, 12],
  GoldIncomePerWave: [40, 65],
  TowerBuildRateByType: { archer: 3 },
  TowerSellRateByType: { archer: 1 },
  EnemyLeakCountByType: { wolf: 4 },
  EnemyDeathHeatmap: { '4,4': 5, '5,5': 3, '20,10': 6 },
  EarlyCallUsageRate: { used: 1, possible: 1 },
  HeroSkillUsageRate: { rain_of_fire: 2 },
  DamageBySource: { [`hero:${hero.hero_id}`]: 300, 'spell:rain_of_fire': 100 },
};

async function openReport(kpi: Partial<BattleKpi>, language: Language = 'en') {
  const summary = { kpi: { ...emptyKpi(), ...kpi }, heroes: [hero], ticks: ticksOf(65) };
  const battle = { mapId: 'meadow_road', defended: 'lives', summary } as const;
  const { user } = renderInShell(<ReportButton battle={battle} />, { language });
  await user.click(screen.getByRole('button'));
  await screen.findByRole('radiogroup', {}, { timeout: 30_000 });
  return { user, turnTo: (name: string) => user.click(screen.getByRole('radio', { name })) };
}

const sheet = (name: string) => within(screen.getByRole('group', { name }));

describe('the battle report', () => {
  it('opens on the totals, with the kills of each stretch written on the map', async () => {
    const { user } = await openReport(FOUGHT);
    const map = screen.getByRole('img', { name: 'Where enemies fell' });
    expect([...map.querySelectorAll('text')].map((node) => node.textContent)).toEqual(['6', '8']);
    expect(screen.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
      'Enemies slain 14',
      'Got through 4',
      'Lives lost 12',
      'Gold earned 105',
      'Waves called early 1/1',
      'Battle time 1:05',
    ]);
    await user.keyboard('{Escape}');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('gives each wave’s figure in words', async () => {
    await (await openReport(FOUGHT)).turnTo('Waves');
    expect(sheet('Gold earned').getByText('Wave 2: 65')).toBeInTheDocument();
    expect(sheet('Lives lost').getByText('Wave 1: 0')).toBeInTheDocument();
    expect(sheet('Seconds to clear').getByText('Wave 2: Not cleared')).toBeInTheDocument();
  });

  it('names the sources of damage, the towers and the leaks', async () => {
    await (await openReport(FOUGHT)).turnTo('Damage and towers');
    const bar = (group: string, name: string) => sheet(group).getByRole('meter', { name });
    expect(bar('Damage by source', '<b>Bo')).toHaveTextContent('300 (75%)');
    expect(bar('Damage by source', 'Rain of Fire')).toHaveTextContent('100 (25%)');
    expect(bar('Towers built', 'Archers')).toHaveTextContent('3 (1 sold)');
    expect(bar('Enemies that got through', 'Wolf')).toHaveTextContent('4');
    expect(bar('Skills and spells cast', 'Rain of Fire')).toHaveTextContent('2');
  });

  it('counts what does not fit in a last bar, so nothing is left out', async () => {
    const ids = Object.keys(CATALOGUE.enemies);
    const EnemyLeakCountByType = Object.fromEntries(ids.map((id) => [id, 1]));
    await (await openReport({ EnemyLeakCountByType })).turnTo('Damage and towers');
    const bars = sheet('Enemies that got through').getAllByRole('meter');
    expect(bars.length).toBeLessThan(ids.length);
    expect(bars.reduce((sum, bar) => sum + Number(bar.textContent), 0)).toBe(ids.length);
  });

  it('says so in Korean when a battle was given up before anything happened', async () => {
    const { turnTo } = await openReport({}, 'ko');
    expect(screen.getByRole('figure')).toHaveTextContent('쓰러뜨린 적이 없습니다.');
    await turnTo('웨이브');
    expect(sheet('얻은 골드').getByText('시작한 웨이브가 없습니다.')).toBeVisible();
    await turnTo('피해와 타워');
    expect(screen.getByText('지은 타워가 없습니다.')).toBeVisible();
  });
});
