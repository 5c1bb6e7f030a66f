import { describe, expect, it } from 'vitest';
import { damageShares, mergeKpis } from '../../src/kpi/batchKpi';
import { winInterval } from '../../src/kpi/interval';
import { emptyKpi, type BattleKpi } from '../../src/rules/battle/kpi';

const battle = (own: Partial<BattleKpi>) => ({ ...emptyKpi(), ...own });

describe('the KPIs of a batch', () => {
  const won = battle({
    WaveClearTime: [30, 50],
    LifeLostPerWave: [0, 10],
    TowerBuildRateByType: { archer: 3 },
    EarlyCallUsageRate: { used: 1, possible: 1 },
    HeroSkillUsageRate: { meteor: 3 },
    DamageBySource: { 'hero:hero_1': 50, 'card:Stab': 25 },
    PicksOffered: { Barrage: 1, Escort: 1 },
    PicksTaken: { Barrage: 1 },
  });
  const lost = battle({
    WaveClearTime: [40, null, null],
    LifeLostPerWave: [5, 20, 100],
    TowerBuildRateByType: { archer: 1, mage: 1 },
    TowerSellRateByType: { archer: 1 },
    EarlyCallUsageRate: { used: 0, possible: 2 },
    DamageBySource: { 'hero:hero_2': 25 },
    PicksOffered: { Barrage: 1 },
  });
  const kpi = mergeKpis([
    { won: true, battles: [won], held: ['Stab', 'Stab'] },
    { won: false, battles: [lost], held: ['Stab', 'Parry'] },
  ]);

  it('averages each wave over the battles that have a figure for it', () => {
    expect(kpi.WaveClearTime).toEqual([35, 50, null]);
    expect(kpi.LifeLostPerWave).toEqual([2.5, 15, 100]);
  });

  it('turns counts into rates', () => {
    expect(kpi).toMatchObject({
      TowerBuildRateByType: { archer: 0.8, mage: 0.2 },
      TowerSellRateByType: { archer: 0.25, mage: 0 },
      EarlyCallUsageRate: 0.333,
      HeroSkillUsageRate: { meteor: 1.5 },
      PickRate: { Barrage: 0.5, Escort: 0 },
      WinRate: { Barrage: 1, Stab: 0.5, Parry: 0 },
    });
    expect(damageShares(kpi)).toEqual({ card: 0.25, hero: 0.75 });
  });

  it('gives a win rate its 95% interval', () => {
    const rounded = (wins: number, runs: number) =>
      winInterval(wins, runs).map((end) => end.toFixed(3));
    expect(rounded(50, 100)).toEqual(['0.404', '0.596']);
    expect(rounded(0, 10)).toEqual(['0.000', '0.278']);
  });
});

it('counts rewards with the picks between waves', () => {
  const battles = [battle({ PicksOffered: { Barrage: 1 }, PicksTaken: { Barrage: 1 } })];
  const rewards = { offered: { Barrage: 3, Escort: 2 }, taken: { Escort: 1 } };
  const { PickRate, WinRate } = mergeKpis([{ won: true, battles, held: [], ...rewards }]);
  expect(PickRate).toEqual({ Barrage: 0.25, Escort: 0.5 });
  expect(WinRate).toEqual({ Barrage: 1, Escort: 1 });
});

it('keeps the deaths on each map apart, beside their sum', () => {
  const battles = [1, 2, 4].map((kills) => battle({ EnemyDeathHeatmap: { '3,5': kills } }));
  const kpi = mergeKpis([{ won: true, battles, maps: ['glade', 'pass', 'glade'], held: [] }]);
  expect(kpi.EnemyDeathHeatmap).toEqual({ '3,5': 7 });
  expect(kpi.EnemyDeathHeatmapByMap).toEqual({ glade: { '3,5': 5 }, pass: { '3,5': 2 } });
});
