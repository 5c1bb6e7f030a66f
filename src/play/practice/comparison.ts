import { duelAfter } from '../../replay/fights';
import type { DuelRecord } from '../../replay/replay';
import type { BattleStep, DuelStep } from '../../replay/steps';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import type { BattleSummary } from '../../rules/battle/summary';
import type { Catalogue } from '../../rules/catalogue';
import { sumOf } from '../../rules/core/numbers';
import type { Duel } from '../../rules/duel/state';

export type Measure =
  'wagon' | 'lives' | 'standing' | 'waves' | 'slain' | 'seconds' | 'health' | 'foeHealth' | 'turns';

export interface ComparedFigure {
  readonly measure: Measure;
  readonly real: number;
  readonly practice: number;
  /** Above 0 if the practice did better, and below if worse. */
  readonly gain: number;
}

/** How a fight really ended, beside how the practice did. */
export interface Comparison {
  readonly wasWon: boolean;
  readonly isWon: boolean;
  /** The weightiest first. */
  readonly figures: readonly ComparedFigure[];
}

/** `worth` is 1 where more is better, -1 where less is, and 0 where neither. */
type Gauge<Ending> = readonly [measure: Measure, worth: number, read: (ending: Ending) => number];

function compared<Ending>(gauges: Gauge<Ending>[], was: Ending, is: Ending): ComparedFigure[] {
  return gauges.map(([measure, worth, read]) => {
    const [real, practice] = [read(was), read(is)];
    return { measure, real, practice, gain: worth * (practice - real) };
  });
}

export function compareBattles({ setup, summary }: BattleStep, tried: BattleSummary): Comparison {
  const gauges: Gauge<BattleSummary>[] = [
    ['waves', 1, ({ kpi }) => kpi.WaveClearTime.filter((time) => time !== null).length],
    [setup.objective.kind, 1, ({ core_health }) => core_health],
    ['standing', 1, ({ heroes }) => heroes.filter(({ is_dead }) => !is_dead).length],
    ['slain', 1, ({ kpi }) => sumOf(Object.values(kpi.EnemyDeathHeatmap), (kills) => kills)],
    ['seconds', 0, ({ ticks }) => Math.floor(ticks / TICKS_PER_SECOND)],
  ];
  const figures = compared(gauges, summary, tried);
  return { wasWon: summary.victory, isWon: tried.victory, figures };
}

export function compareDuels(catalogue: Catalogue, real: DuelStep, log: DuelRecord): Comparison {
  const gauges: Gauge<Duel>[] = [
    ['foeHealth', -1, ({ state }) => sumOf(state.foes, ({ hp }) => hp)],
    ['health', 1, ({ state }) => state.hero.hp],
    ['turns', 0, ({ state }) => state.turn],
  ];
  const tried = duelAfter(catalogue, real.setup, log);
  const figures = compared(gauges, duelAfter(catalogue, real.setup, real.record), tried);
  return { wasWon: real.victory, isWon: tried.state.result === 'won', figures };
}

/** A changed result speaks for itself. Otherwise the weightiest figure that differs decides. */
export function verdictOf({
  wasWon,
  isWon,
  figures,
}: Comparison): 'rescued' | 'squandered' | 'better' | 'worse' | 'same' {
  if (wasWon !== isWon) return isWon ? 'rescued' : 'squandered';
  const deciding = figures.find(({ gain }) => gain !== 0);
  if (!deciding) return 'same';
  return deciding.gain > 0 ? 'better' : 'worse';
}
