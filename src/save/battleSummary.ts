import * as z from 'zod/mini';
import type { DefeatReason } from '../rules/battle/events';
import type { BattleKpi } from '../rules/battle/kpi';
import type { BattleSummary } from '../rules/battle/summary';
import { belt, count, progress } from './fields';
import { figures } from './renown';
import { fieldHero, item } from './runParts';
import { pick } from './runPending';

const defeatReason = z.enum({
  wagon_destroyed: 'wagon_destroyed',
  party_wiped: 'party_wiped',
  no_lives: 'no_lives',
  gave_up: 'gave_up',
} as const satisfies { [Reason in DefeatReason]: Reason });

/** How an Expedition was lost, or `null` if it was won. */
export const defeat = z.nullable(z.object({ reason: defeatReason, wave: count }));

const perWave = z.array(z.number());
const counts = z.record(z.string(), z.number());

const kpi: z.ZodMiniType<BattleKpi> = z.object({
  WaveClearTime: z.array(z.nullable(z.number())),
  LifeLostPerWave: perWave,
  GoldIncomePerWave: perWave,
  GoldSpendPerWave: perWave,
  UnspentGoldAtWaveStart: perWave,
  EarlierWaves: z.exactOptional(z.object({ count, livesLost: count, goldIncome: z.number() })),
  TowerBuildRateByType: counts,
  TowerSellRateByType: counts,
  EnemyLeakCountByType: counts,
  EnemyDeathHeatmap: counts,
  EarlyCallUsageRate: z.object({ used: count, possible: count }),
  HeroSkillUsageRate: counts,
  DamageBySource: counts,
  PicksOffered: counts,
  PicksTaken: counts,
});

export const battleSummary: z.ZodMiniType<BattleSummary> = z.object({
  victory: z.boolean(),
  reason: z.nullable(defeatReason),
  heroes: z.array(fieldHero),
  core_health: count,
  gold: count,
  tower_refund: count,
  inventory: z.array(item),
  relic_counters: counts,
  potions: belt,
  picks: z.array(pick),
  dare_won: z.exactOptional(z.boolean()),
  waves_held: z.exactOptional(count),
  horde_seconds: z.exactOptional(count),
  showdowns: z._default(count, 0),
  deeds: z.exactOptional(z.array(figures)),
  forging: z.exactOptional(z.array(z.array(progress))),
  kpi,
  ticks: count,
  hash: z.string(),
});
