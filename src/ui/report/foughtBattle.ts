import type { BattleSetup } from '../../rules/battle/setup';
import type { BattleSummary } from '../../rules/battle/summary';

/** What a report is drawn from. */
export interface FoughtBattle {
  mapId: string;
  defended: BattleSetup['objective']['kind'];
  summary: Pick<BattleSummary, 'kpi' | 'heroes' | 'ticks'>;
}
