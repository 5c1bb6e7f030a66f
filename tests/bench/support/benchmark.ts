import type { Sites } from './sites';

export interface Figure {
  value: number;
  baseline: number;
  ratio: number;
  /** What shows that the right thing was measured. */
  [detail: string]: unknown;
}

/** Milliseconds by the kind of work, and then by which frames. */
export type Profile = Record<string, Record<string, number>>;

export interface Options {
  sites: Sites;
  seconds: number;
  /** Given when a profile is wanted. A benchmark that has one takes it after its timing. */
  onProfile?: (scene: string, profile: Profile) => void;
}

export interface Result extends Pick<Benchmark, 'unit' | 'goal'> {
  name: string;
  figure: Figure;
  /** All of the figure but its value, baseline and ratio. */
  details: object;
  isMet: boolean;
  profiles: Record<string, Profile>;
}

export interface Benchmark<Measured extends Figure = Figure> {
  /** Of the value and the baseline. */
  unit: string;
  goal: string;
  measure: (options: Options) => Promise<Measured>;
  isMet: (figure: Measured) => boolean;
}

export const rounded = (value: number, places = 2) => Number(value.toFixed(places));

export const sum = (values: readonly number[]) => values.reduce((all, each) => all + each, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]!;
}

export function compared(value: number, baseline: number) {
  return {
    value: rounded(value, 3),
    baseline: rounded(baseline, 3),
    ratio: rounded(value / baseline, 3),
  };
}
