export type Counts = Record<string, number>;

/** What a battle measured. Lists have one entry for each wave that began. */
export interface BattleKpi {
  /** Seconds; `null` for a wave that was not cleared. */
  WaveClearTime: (number | null)[];
  LifeLostPerWave: number[];
  GoldIncomePerWave: number[];
  GoldSpendPerWave: number[];
  UnspentGoldAtWaveStart: number[];
  /** In an endless battle, the totals of the waves that the lists above have let go of. */
  EarlierWaves?: { count: number; livesLost: number; goldIncome: number };
  /** Counts by tower kind. */
  TowerBuildRateByType: Counts;
  TowerSellRateByType: Counts;
  EnemyLeakCountByType: Counts;
  /** Kills by tile, keyed `column,row`. */
  EnemyDeathHeatmap: Counts;
  /** Waves called early, out of those that could have been. */
  EarlyCallUsageRate: { used: number; possible: number };
  /** Casts by skill or spell. */
  HeroSkillUsageRate: Counts;
  /** HP taken from enemies, keyed `kind:id` of the origin; a hero's id is its `hero_id`. */
  DamageBySource: Counts;
  /** By card or relic id. */
  PicksOffered: Counts;
  PicksTaken: Counts;
}

export function emptyKpi(): BattleKpi {
  return {
    WaveClearTime: [],
    LifeLostPerWave: [],
    GoldIncomePerWave: [],
    GoldSpendPerWave: [],
    UnspentGoldAtWaveStart: [],
    TowerBuildRateByType: {},
    TowerSellRateByType: {},
    EnemyLeakCountByType: {},
    EnemyDeathHeatmap: {},
    EarlyCallUsageRate: { used: 0, possible: 0 },
    HeroSkillUsageRate: {},
    DamageBySource: {},
    PicksOffered: {},
    PicksTaken: {},
  };
}

export function addCount(counts: Counts, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}
