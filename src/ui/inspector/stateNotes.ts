import type { Chart, ChartState, ChartTransition } from '../../flow/chart';

const LINE_LETTERS = 30;

/** Transitions that are written inside a state instead of being drawn as arrows. */
export interface Note {
  lines: string[];
  saves: boolean;
}

function withCommas(items: readonly string[]): string[] {
  return items.map((item, index) => (index < items.length - 1 ? `${item},` : item));
}

function wrap(words: readonly string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE_LETTERS) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

/** Events that stay in the state, with each guard written once after all of its events. */
function loopNotes(loops: readonly ChartTransition[]): Note[] {
  const groups = new Map<string, { events: string[]; guard: string[]; saves: boolean }>();
  for (const { label, saves } of loops) {
    const [event = '', ...guard] = label.split(' ');
    const key = [guard, saves].join();
    groups.set(key, { events: [...(groups.get(key)?.events ?? []), event], guard, saves });
  }
  return [...groups.values()].map(({ events, guard, saves }) => ({
    lines: wrap([...withCommas(events), ...guard]),
    saves,
  }));
}

/** A state that only picks where a saved game resumes. Its arrows would cross the whole chart. */
export function isEntrance({ transitions }: Chart, state: ChartState): boolean {
  return state.isTransient && transitions.every(({ to }) => to !== state.id);
}

export function arrowsFrom(chart: Chart, state: ChartState): ChartTransition[] {
  if (isEntrance(chart, state)) return [];
  return chart.transitions.filter(({ from, to }) => from === state.id && to !== from);
}

export function notesOf(chart: Chart, state: ChartState): Note[] {
  const own = chart.transitions.filter(({ from }) => from === state.id);
  if (!isEntrance(chart, state)) return loopNotes(own.filter(({ to }) => to === state.id));
  return own.map(({ label, to, saves }) => ({
    lines: [`${label} ${to.split('.').at(-1)}`],
    saves,
  }));
}
