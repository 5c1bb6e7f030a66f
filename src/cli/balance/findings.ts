import type { PlayedRun } from '../players';
import { withInterval } from '../report/numbers';
import { winsOf } from '../report/winRates';

/** A row of the balance page. `isMet` is `null` where there were too few runs to say. */
export interface Finding {
  readonly goal: string;
  readonly measured: string;
  readonly isMet: boolean | null;
}

export type Runs = readonly PlayedRun[];

/** The runs of one mode, by the name of their batch. */
export type Played = ReadonlyMap<string, Runs>;

export const MODES = ['expedition', 'trial', 'stage'] as const;

export interface Measurements extends Readonly<Record<(typeof MODES)[number], Played>> {
  /** The runs that threw or stalled, which no other figure counts. */
  readonly faults: readonly string[];
}

/** The batches whose names are these words, or begin with them, with the rest of each name. */
export function batchesNamed(played: Played, words: string): [rest: string, runs: Runs][] {
  return [...played]
    .filter(([name, runs]) => `${name} `.startsWith(`${words} `) && runs.length > 0)
    .map(([name, runs]) => [name.slice(words.length + 1), runs]);
}

/** The one batch of exactly this name. */
export function batchOf(played: Played, name: string): Runs {
  return played.get(name) ?? [];
}

export function runsNamed(played: Played, words: string): Runs {
  return batchesNamed(played, words).flatMap(([, runs]) => runs);
}

/** From 0 to 100. */
export function winPercentOf(runs: Runs): number {
  return (100 * winsOf(runs)) / runs.length;
}

export function rateText(hits: number, runs: number): string {
  return `${hits} of ${runs}, ${withInterval({ hits, runs })}`;
}

/** No verdict is given on a smaller batch. */
export const LEAST_RUNS = 10;

export function notMeasured(goal: string): Finding {
  return { goal, measured: '', isMet: null };
}

/** The verdict goes by the measured percentage, not by its interval. */
export function rate(
  goal: string,
  [hits, runs]: readonly [hits: number, runs: number],
  isEnough: (percent: number) => boolean,
): Finding {
  if (runs === 0) return notMeasured(goal);
  const isMet = runs < LEAST_RUNS ? null : isEnough((100 * hits) / runs);
  return { goal, measured: rateText(hits, runs), isMet };
}

export function winRate(goal: string, runs: Runs, isEnough: (percent: number) => boolean): Finding {
  return rate(goal, [winsOf(runs), runs.length], isEnough);
}

export function between(least: number, most: number): (value: number) => boolean {
  return (value) => value >= least && value <= most;
}

/** The finding without its verdict, if any of the batches is too small for one. */
export function unlessFew(finding: Finding, batches: readonly [string, Runs][]): Finding {
  const areFew = batches.some(([, runs]) => runs.length < LEAST_RUNS);
  return areFew ? { ...finding, isMet: null } : finding;
}

const MOST_NAMED = 8;

/** A goal that holds if nothing offends against it. */
export function noneOf(goal: string, offenders: readonly string[], among: number): Finding {
  if (among === 0) return notMeasured(goal);
  const named = offenders.slice(0, MOST_NAMED).join(', ');
  const more = offenders.length > MOST_NAMED ? ', and more' : '';
  const measured = `${offenders.length} of ${among} miss it${named && `: ${named}${more}`}`;
  return { goal, measured, isMet: offenders.length === 0 };
}
