import { tileAt } from '../core/geometry';
import { lookup } from '../core/table';
import { TICKS_PER_SECOND } from './clock';
import type { BattleCatalogue } from './definitions';
import { idOfPick, type BattleEvent, type GoldCause } from './events';
import { addCount, emptyKpi, type BattleKpi, type Counts } from './kpi';

const WAVE_TOTALS = ['LifeLostPerWave', 'GoldIncomePerWave', 'GoldSpendPerWave'] as const;

type WaveTotal = (typeof WAVE_TOTALS)[number];

/** Measures a battle from its events alone. It is no part of the state, and no rule reads it. */
export class Tally {
  readonly kpi: BattleKpi = emptyKpi();

  readonly #towers: BattleCatalogue['towers'];
  readonly #enemyIds = new Set<number>();
  /** What happens before the first wave counts toward it, once it begins. */
  readonly #beforeFirstWave: Counts = {};

  readonly #listedWaves: number;

  constructor({ towers }: Pick<BattleCatalogue, 'towers'>, listedWaves = Infinity) {
    this.#towers = towers;
    this.#listedWaves = listedWaves;
  }

  /** Forgets every enemy but these. */
  watchOnly(enemies: readonly { readonly id: number }[]): void {
    this.#enemyIds.clear();
    for (const { id } of enemies) this.#enemyIds.add(id);
  }

  count(event: BattleEvent): void {
    const { kpi } = this;
    switch (event.type) {
      case 'spawned':
        this.#enemyIds.add(event.unitId);
        return;
      case 'damaged': {
        if (!this.#enemyIds.has(event.targetId)) return;
        const { kind, id } = event.origin;
        return addCount(kpi.DamageBySource, `${kind}:${id}`, event.hpLost);
      }
      case 'waveStarted':
        return this.#openWave(event.waveIndex, event.gold);
      case 'waveCleared': {
        const index = event.waveIndex - (kpi.EarlierWaves?.count ?? 0);
        if (index >= 0) kpi.WaveClearTime[index] = Math.round(event.ticks / TICKS_PER_SECOND);
        return;
      }
      case 'baseHurt':
        return this.#addToWave('LifeLostPerWave', event.amount);
      case 'goldChanged':
        return this.#countGold(event.amount, event.cause);
      case 'towerBuilt':
        return addCount(kpi.TowerBuildRateByType, lookup(this.#towers, event.towerId).kind);
      case 'towerSold':
        return addCount(kpi.TowerSellRateByType, lookup(this.#towers, event.towerId).kind);
      case 'leaked':
        return addCount(kpi.EnemyLeakCountByType, event.enemyId);
      case 'enemyKilled': {
        const { column, row } = tileAt(event.at);
        return addCount(kpi.EnemyDeathHeatmap, `${column},${row}`);
      }
      case 'calledEarly':
        kpi.EarlyCallUsageRate.used += 1;
        return;
      case 'skillCast':
        return addCount(kpi.HeroSkillUsageRate, event.skillId);
      case 'pickOpened':
        return event.offers.forEach((offer) => addCount(kpi.PicksOffered, idOfPick(offer)));
      case 'picked':
        if (event.pick) addCount(kpi.PicksTaken, idOfPick(event.pick));
    }
  }

  #openWave(waveIndex: number, gold: number): void {
    const { kpi } = this;
    const isFirst = waveIndex === 0;
    kpi.WaveClearTime.push(null);
    kpi.UnspentGoldAtWaveStart.push(gold);
    for (const name of WAVE_TOTALS)
      kpi[name].push(isFirst ? (this.#beforeFirstWave[name] ?? 0) : 0);
    if (!isFirst) kpi.EarlyCallUsageRate.possible += 1;
    if (kpi.WaveClearTime.length > this.#listedWaves) this.#foldOldestWave();
  }

  #foldOldestWave(): void {
    const { kpi } = this;
    kpi.EarlierWaves ??= { count: 0, livesLost: 0, goldIncome: 0 };
    kpi.EarlierWaves.count += 1;
    kpi.EarlierWaves.livesLost += kpi.LifeLostPerWave.shift() ?? 0;
    kpi.EarlierWaves.goldIncome += kpi.GoldIncomePerWave.shift() ?? 0;
    kpi.GoldSpendPerWave.shift();
    kpi.WaveClearTime.shift();
    kpi.UnspentGoldAtWaveStart.shift();
  }

  #addToWave(name: WaveTotal, amount: number): void {
    const perWave = this.kpi[name];
    const latest = perWave.length - 1;
    if (latest < 0) addCount(this.#beforeFirstWave, name, amount);
    else perWave[latest] = (perWave[latest] ?? 0) + amount;
  }

  /** A sold tower's refund is not earned, and what a thief takes comes off the income until it is won back. */
  #countGold(amount: number, cause: GoldCause): void {
    if (cause === 'refund') return;
    if (amount > 0 || cause === 'theft') this.#addToWave('GoldIncomePerWave', amount);
    else this.#addToWave('GoldSpendPerWave', -amount);
  }
}
