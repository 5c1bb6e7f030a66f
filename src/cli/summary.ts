import { damageShares, type BatchKpi } from '../kpi/batchKpi';
import { medianOf } from '../kpi/median';
import { sumOf } from '../rules/core/numbers';
import type { PlayedRun } from './players';
import { percent, withInterval, type Rate } from './report/numbers';
import { HERO_KINDS, progressOf, winsByHeroKind } from './report/winRates';

function listOf(title: string, rates: readonly Rate[]): string[] {
  const lines = rates.map(
    (rate) => `  ${rate.label}: ${rate.hits} of ${rate.runs}, ${withInterval(rate)}`,
  );
  return lines.length > 0 ? [title, ...lines] : [];
}

function levelLines(winners: readonly PlayedRun[]): string[] {
  const levels = winners.flatMap((run) => run.levels ?? []);
  if (levels.length === 0) return [];
  const early = medianOf(levels.map(({ inChapter2 }) => inChapter2));
  const last = medianOf(levels.map(({ atEnd }) => atEnd));
  return [`Median level in wins: ${early} after chapter 2's first battle, ${last} at the end`];
}

function battleLines(runs: readonly PlayedRun[], kpi: BatchKpi): string[] {
  const seconds = sumOf(runs, (run) => run.game_seconds);
  if (seconds === 0) return [];
  const shares = Object.entries(damageShares(kpi)).sort(([, a], [, b]) => b - a);
  return [
    `Minutes of battle in a run: ${(seconds / runs.length / 60).toFixed(1)}`,
    `Damage: ${shares.map(([kind, share]) => `${kind} ${percent(share)}`).join(', ')}`,
  ];
}

/** The lines under a batch's table. Brackets hold 95% intervals. */
export function summarise(runs: readonly PlayedRun[], kpi: BatchKpi): string[] {
  const winners = runs.filter((run) => run.won);
  const wins = { hits: winners.length, runs: runs.length };
  return [
    `Won ${wins.hits} of ${wins.runs}: ${withInterval(wins)}, with its 95% interval`,
    ...listOf('How far the runs got', progressOf(runs)),
    ...HERO_KINDS.flatMap(({ field, title }) => listOf(title, winsByHeroKind(runs, field))),
    ...levelLines(winners),
    ...battleLines(runs, kpi),
  ];
}
