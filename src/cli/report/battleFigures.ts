import { PALETTE } from '../../art/kit/palette';
import { damageShares, type BatchKpi } from '../../kpi/batchKpi';
import type { Counts } from '../../rules/battle/kpi';
import { sourceName } from '../../text/damageSource';
import type { Translator } from '../../text/translator';
import { barChart, waveChart, type Bar } from './charts';
import { figure } from './elements';
import { percent } from './numbers';

const MOST_BARS = 15;

const BY_WAVE = [
  { name: 'GoldIncomePerWave', title: 'Gold earned', colour: PALETTE.gold },
  { name: 'GoldSpendPerWave', title: 'Gold spent', colour: PALETTE.wood },
  { name: 'UnspentGoldAtWaveStart', title: 'Gold in hand at the start', colour: PALETTE.dirt },
  { name: 'LifeLostPerWave', title: 'Lives or wagon HP lost', colour: PALETTE.red },
  { name: 'WaveClearTime', title: 'Seconds to clear', colour: PALETTE.blue },
] as const;

function largest(counts: Counts, nameOf: (key: string) => string): Bar[] {
  return Object.entries(counts)
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, MOST_BARS)
    .map(([key, value]) => ({ label: nameOf(key), value }));
}

export function waveFigures(kpi: BatchKpi): HTMLElement[] {
  return BY_WAVE.flatMap(({ name, title, colour }) =>
    figure(title, `${name}: the mean of the battles that got there.`, waveChart(kpi[name], colour)),
  );
}

export function combatFigures(text: Translator, kpi: BatchKpi): HTMLElement[] {
  const towers = (counts: Counts): Element | null =>
    barChart(
      largest(counts, (kind) => text.phrase({ key: `codex.towerKind.${kind}` })),
      percent,
    );
  const kinds = largest(damageShares(kpi), (kind) => kind);
  // A batch has many parties, so a hero is known only by its place in one.
  const sources = largest(kpi.DamageBySource, (source) =>
    source.startsWith('hero:') ? source.replace('hero:hero_', 'Hero ') : sourceName(text, source),
  );
  const leaks = largest(kpi.EnemyLeakCountByType, (id) => text.name('enemy', id));
  const casts = largest(kpi.HeroSkillUsageRate, (id) => text.name('skill', id));
  return [
    ...figure(
      'Towers built',
      'TowerBuildRateByType: each kind’s share.',
      towers(kpi.TowerBuildRateByType),
    ),
    ...figure(
      'Towers sold',
      'TowerSellRateByType: of each kind’s builds.',
      towers(kpi.TowerSellRateByType),
    ),
    ...figure('Damage by kind of source', 'Shares of all damage.', barChart(kinds, percent)),
    ...figure('Damage by source', `DamageBySource: the top ${MOST_BARS}.`, barChart(sources)),
    ...figure('Leaks', `EnemyLeakCountByType: the top ${MOST_BARS}.`, barChart(leaks)),
    ...figure('Skills and spells', 'HeroSkillUsageRate: casts in a battle.', barChart(casts)),
  ];
}
