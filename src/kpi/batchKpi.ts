import type { BattleKpi, Counts } from '../rules/battle/kpi';
import { sumOf } from '../rules/core/numbers';

/** What one run measured. */
export interface MeasuredRun {
  readonly won: boolean;
  readonly battles: readonly BattleKpi[];
  /** The id of each battle's map, in the order of `battles`. */
  readonly maps?: readonly string[];
  /** The ids of the cards and relics that it ended with. */
  readonly held: readonly string[];
  /** By card or relic id, `trait:id` or `module:id`: what was offered outside its battles, and what it took. */
  readonly offered?: Counts;
  readonly taken?: Counts;
}

/** A list holds the mean of each wave, over the battles that reached it. Rates run from 0 to 1. */
export interface BatchKpi {
  /** `null` for a wave that no battle cleared. */
  readonly WaveClearTime: readonly (number | null)[];
  readonly LifeLostPerWave: readonly (number | null)[];
  readonly GoldIncomePerWave: readonly (number | null)[];
  readonly GoldSpendPerWave: readonly (number | null)[];
  readonly UnspentGoldAtWaveStart: readonly (number | null)[];
  /** Each kind's share of all the towers built. */
  readonly TowerBuildRateByType: Counts;
  /** The share of each kind's towers that were sold. */
  readonly TowerSellRateByType: Counts;
  readonly EnemyLeakCountByType: Counts;
  readonly EnemyDeathHeatmap: Counts;
  /** The same, kept apart by the id of the map. */
  readonly EnemyDeathHeatmapByMap: Readonly<Record<string, Counts>>;
  readonly EarlyCallUsageRate: number;
  /** Casts in a battle. */
  readonly HeroSkillUsageRate: Counts;
  readonly DamageBySource: Counts;
  /** How often a piece was taken when a pick, a reward or a deed offered it. */
  readonly PickRate: Counts;
  /** How often the runs that picked a piece, or ended with it, won. */
  readonly WinRate: Counts;
}

type Named<Value> = {
  [Name in keyof BattleKpi]-?: BattleKpi[Name] extends Value ? Name : never;
}[keyof BattleKpi];

const PRECISION = 1000;

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((part * PRECISION) / whole) / PRECISION;
}

/** With its keys in order, so that the same runs always print the same. */
export function addUp(tallies: readonly Counts[]): Counts {
  const total = new Map<string, number>();
  for (const [key, count] of tallies.flatMap((tally) => Object.entries(tally))) {
    total.set(key, (total.get(key) ?? 0) + count);
  }
  return Object.fromEntries([...total].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function mapCounts(counts: Counts, change: (count: number, key: string) => number): Counts {
  return Object.fromEntries(
    Object.entries(counts).map(([key, count]) => [key, change(count, key)]),
  );
}

function ratesOf(parts: Counts, wholes: Counts): Counts {
  return mapCounts(wholes, (whole, key) => ratio(parts[key] ?? 0, whole));
}

function sharesOf(counts: Counts): Counts {
  const total = sumOf(Object.values(counts), (count) => count);
  return mapCounts(counts, (count) => ratio(count, total));
}

function meansByWave(lists: readonly (readonly (number | null)[])[]): (number | null)[] {
  const length = lists.reduce((longest, list) => Math.max(longest, list.length), 0);
  return Array.from({ length }, (_, wave) => {
    const values = lists.flatMap((list) => list[wave] ?? []);
    const total = sumOf(values, (value) => value);
    return values.length > 0 ? ratio(total, values.length) : null;
  });
}

export function offeredTo({ offered = {}, battles }: MeasuredRun): Counts {
  return addUp([offered, ...battles.map((battle) => battle.PicksOffered)]);
}

function takenBy({ taken = {}, battles }: MeasuredRun): Counts {
  return addUp([taken, ...battles.map((battle) => battle.PicksTaken)]);
}

/** 1 for each piece that the run picked or ended with. */
export function usedBy(run: MeasuredRun): Counts {
  return Object.fromEntries([...run.held, ...Object.keys(takenBy(run))].map((id) => [id, 1]));
}

function heatmapsByMap(runs: readonly MeasuredRun[]): Record<string, Counts> {
  const fought = runs.flatMap(({ battles, maps = [] }) =>
    maps.map((mapId, index) => ({ mapId, heatmap: battles[index]?.EnemyDeathHeatmap ?? {} })),
  );
  const on = (id: string): Counts =>
    addUp(fought.filter(({ mapId }) => mapId === id).map(({ heatmap }) => heatmap));
  const ids = [...new Set(fought.map(({ mapId }) => mapId))].toSorted();
  return Object.fromEntries(ids.map((id) => [id, on(id)]));
}

export function mergeKpis(runs: readonly MeasuredRun[]): BatchKpi {
  const battles = runs.flatMap((run) => run.battles);
  const total = (name: Named<Counts>): Counts => addUp(battles.map((battle) => battle[name]));
  const means = (name: Named<(number | null)[]>): (number | null)[] =>
    meansByWave(battles.map((battle) => battle[name]));
  const calls = total('EarlyCallUsageRate');
  const built = total('TowerBuildRateByType');
  return {
    WaveClearTime: means('WaveClearTime'),
    LifeLostPerWave: means('LifeLostPerWave'),
    GoldIncomePerWave: means('GoldIncomePerWave'),
    GoldSpendPerWave: means('GoldSpendPerWave'),
    UnspentGoldAtWaveStart: means('UnspentGoldAtWaveStart'),
    TowerBuildRateByType: sharesOf(built),
    TowerSellRateByType: ratesOf(total('TowerSellRateByType'), built),
    EnemyLeakCountByType: total('EnemyLeakCountByType'),
    EnemyDeathHeatmap: total('EnemyDeathHeatmap'),
    EnemyDeathHeatmapByMap: heatmapsByMap(runs),
    EarlyCallUsageRate: ratio(calls.used ?? 0, calls.possible ?? 0),
    HeroSkillUsageRate: mapCounts(total('HeroSkillUsageRate'), (casts) =>
      ratio(casts, battles.length),
    ),
    DamageBySource: total('DamageBySource'),
    PickRate: ratesOf(addUp(runs.map(takenBy)), addUp(runs.map(offeredTo))),
    WinRate: ratesOf(addUp(runs.filter((run) => run.won).map(usedBy)), addUp(runs.map(usedBy))),
  };
}

/** The share of all damage that each kind of source dealt: heroes, cards, towers and so on. */
export function damageShares({ DamageBySource }: Pick<BatchKpi, 'DamageBySource'>): Counts {
  const byKind = Object.entries(DamageBySource).map(([source, damage]) => ({
    [source.replace(/:.*/, '')]: damage,
  }));
  return sharesOf(addUp(byKind));
}
