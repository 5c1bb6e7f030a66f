import { winInterval } from '../../kpi/interval';

/** Of `runs`, `hits` did the thing that `label` names. */
export interface Rate {
  readonly label: string;
  readonly hits: number;
  readonly runs: number;
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function compact(value: number): string {
  return COMPACT.format(value);
}

/** As in "53% (36–70%)". */
export function withInterval({ hits, runs }: Omit<Rate, 'label'>): string {
  const [low, high] = winInterval(hits, runs);
  return `${percent(hits / runs)} (${Math.round(low * 100)}–${percent(high)})`;
}
