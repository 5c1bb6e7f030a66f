import { tileAt } from '../core/geometry';
import { lookup } from '../core/table';
import type { Battle } from './battle';
import { TICKS_PER_SECOND } from './clock';
import type { BattleEvent } from './events';
import { addCount } from './kpi';
import { idOfPick } from './waves/picks';

/** What happens before the first wave counts toward it. */
function addToWave({ state }: Battle, perWave: number[], amount: number): void {
  const index = Math.max(0, state.waves.length - 1);
  perWave[index] = (perWave[index] ?? 0) + amount;
}

function openWave(battle: Battle, waveIndex: number): void {
  const { kpi, gold } = battle.state;
  kpi.WaveClearTime.push(null);
  kpi.UnspentGoldAtWaveStart.push(gold);
  for (const perWave of [kpi.LifeLostPerWave, kpi.GoldIncomePerWave, kpi.GoldSpendPerWave]) {
    addToWave(battle, perWave, 0);
  }
  if (waveIndex > 0) kpi.EarlyCallUsageRate.possible += 1;
}

/** Folds an event into the battle's measurements. */
export function tally(battle: Battle, event: BattleEvent): void {
  const { kpi } = battle.state;
  switch (event.type) {
    case 'damaged': {
      if (battle.units.get(event.targetId)?.side !== 'foe') return;
      return addCount(kpi.DamageBySource, `${event.origin.kind}:${event.origin.id}`, event.hpLost);
    }
    case 'waveStarted':
      return openWave(battle, event.waveIndex);
    case 'waveCleared':
      kpi.WaveClearTime[event.waveIndex] = Math.round(event.ticks / TICKS_PER_SECOND);
      return;
    case 'baseHurt':
      return addToWave(battle, kpi.LifeLostPerWave, event.amount);
    case 'goldChanged': {
      // What a thief takes was never there to spend.
      if (event.cause === 'theft') return addToWave(battle, kpi.GoldIncomePerWave, event.amount);
      const ledger = event.amount > 0 ? kpi.GoldIncomePerWave : kpi.GoldSpendPerWave;
      return addToWave(battle, ledger, Math.abs(event.amount));
    }
    case 'towerBuilt':
      return addCount(
        kpi.TowerBuildRateByType,
        lookup(battle.catalogue.towers, event.towerId).kind,
      );
    case 'towerSold':
      return addCount(kpi.TowerSellRateByType, lookup(battle.catalogue.towers, event.towerId).kind);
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
