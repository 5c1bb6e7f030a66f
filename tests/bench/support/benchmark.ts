import type { Sites } from './sites';

export interface Figure {
  value: number;
  baseline: number;
  ratio: number;
  /** What shows that the right thing was measured. */
  [detail: string]: unknown;
}

export interface Benchmark<Measured extends Figure = Figure> {
  /** Of the value and the baseline. */
  unit: string;
  goal: string;
  measure: (options: { sites: Sites; seconds: number }) => Promise<Measured>;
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
