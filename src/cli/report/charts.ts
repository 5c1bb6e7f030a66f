import * as Plot from '@observablehq/plot';
import { INK, PALETTE } from '../../art/kit/palette';
import { winInterval } from '../../kpi/interval';
import { document } from './elements';
import { compact, percent, withInterval, type Rate } from './numbers';

const WIDTH = 560;
const ROW_HEIGHT = 24;
const AXIS_HEIGHT = 28;
const LABEL_WIDTH = 150;
const SHARE_AXIS = { domain: [0, 1], tickFormat: percent, ticks: 5, grid: true, label: null };

export function plot(options: Plot.PlotOptions): Element {
  return Plot.plot({ document, width: WIDTH, style: 'font: 12px system-ui', ...options });
}

/** A row for each label. Rows go by place, since two may have the same label. */
function rowsOf(rows: readonly { label: string }[]): Plot.PlotOptions {
  const tickFormat = (index: number): string => rows[index]?.label ?? '';
  return {
    height: rows.length * ROW_HEIGHT + AXIS_HEIGHT,
    marginTop: 0,
    marginBottom: AXIS_HEIGHT,
    marginLeft: LABEL_WIDTH,
    y: { type: 'band', domain: [...rows.keys()], tickFormat, tickSize: 0, label: null },
  };
}

/** Each rate as a dot on its 95% interval, beside a dashed line at `mean`. */
export function rateChart(rates: readonly Rate[], mean?: number): Element | null {
  if (rates.length === 0) return null;
  const rows = rates.map((rate, y) => {
    const [low, high] = winInterval(rate.hits, rate.runs);
    const words = `${withInterval(rate)} of ${rate.runs}`;
    return { y, low, high, share: rate.hits / rate.runs, words };
  });
  return plot({
    ...rowsOf(rates),
    marginRight: 170,
    x: { ...SHARE_AXIS, insetLeft: 8 },
    marks: [
      Plot.ruleX(mean === undefined ? [] : [mean], { strokeDasharray: '3 3' }),
      Plot.ruleY(rows, { y: 'y', x1: 'low', x2: 'high', stroke: PALETTE.blue, strokeWidth: 4 }),
      Plot.dot(rows, { y: 'y', x: 'share', r: 5, fill: PALETTE.gold, stroke: INK }),
      Plot.text(rows, { y: 'y', x: 1, text: 'words', textAnchor: 'start', dx: 12 }),
    ],
  });
}

export interface Bar {
  readonly label: string;
  readonly value: number;
}

/** The largest first, each with its figure. */
export function barChart(bars: readonly Bar[], format = compact): Element | null {
  if (bars.length === 0) return null;
  const rows = bars.toSorted((a, b) => b.value - a.value).map((bar, y) => ({ ...bar, y }));
  const text = ({ value }: Bar): string => format(value);
  return plot({
    ...rowsOf(rows),
    marginRight: 60,
    x: { axis: null, domain: [0, rows[0]?.value || 1] },
    marks: [
      Plot.barX(rows, { y: 'y', x: 'value', fill: PALETTE.wood, rx: 3 }),
      Plot.text(rows, { y: 'y', x: 'value', text, textAnchor: 'start', dx: 6 }),
    ],
  });
}

/** A column for each wave that has a figure. */
export function waveChart(means: readonly (number | null)[], fill: string): Element | null {
  const waves = means.flatMap((value, index) => (value === null ? [] : { wave: index + 1, value }));
  if (waves.length === 0) return null;
  const text = ({ value }: { value: number }): string => compact(Math.round(value * 10) / 10);
  return plot({
    height: 190,
    marginTop: 20,
    marginBottom: 36,
    x: { type: 'band', domain: means.map((_, index) => index + 1), label: 'Wave' },
    y: { domain: [0, Math.max(1, ...waves.map(({ value }) => value))], axis: null },
    marks: [
      Plot.barY(waves, { x: 'wave', y: 'value', fill }),
      Plot.text(waves, { x: 'wave', y: 'value', text, dy: -8 }),
      Plot.ruleY([0]),
    ],
  });
}

export interface PickPoint {
  readonly label: string;
  readonly pickRate: number;
  readonly winRate: number;
  readonly runs: number;
}

/** How many points at each end of either axis are named. The rest are named on hover. */
const NAMED_EXTREMES = 2;

function extremesOf(points: readonly PickPoint[]): PickPoint[] {
  const extremes = (['pickRate', 'winRate'] as const).flatMap((axis) => {
    const sorted = points.toSorted((a, b) => a[axis] - b[axis]);
    return [...sorted.slice(0, NAMED_EXTREMES), ...sorted.slice(-NAMED_EXTREMES)];
  });
  // Names that would print over each other give way to the first.
  const isNear = (a: PickPoint, b: PickPoint): boolean =>
    Math.abs(a.pickRate - b.pickRate) < 0.2 && Math.abs(a.winRate - b.winRate) < 0.05;
  return extremes.filter((point, at) => extremes.findIndex((other) => isNear(point, other)) === at);
}

export function pickChart(points: readonly PickPoint[], mean: number): Element | null {
  if (points.length === 0) return null;
  const place = { x: 'pickRate', y: 'winRate' };
  return plot({
    height: 400,
    marginTop: 44,
    marginRight: 64,
    marginBottom: 40,
    marginLeft: 50,
    inset: 12,
    x: { ...SHARE_AXIS, label: 'Taken when offered' },
    y: { ...SHARE_AXIS, label: 'Runs won with it' },
    r: { range: [0, 9] },
    marks: [
      Plot.ruleY([mean], { strokeDasharray: '3 3' }),
      Plot.dot(points, {
        ...place,
        r: 'runs',
        title: 'label',
        fill: PALETTE.blue,
        fillOpacity: 0.45,
        stroke: INK,
        strokeWidth: 0.7,
      }),
      Plot.text(extremesOf(points), {
        ...place,
        text: 'label',
        dy: -14,
        fill: INK,
        stroke: '#fff',
      }),
    ],
  });
}
