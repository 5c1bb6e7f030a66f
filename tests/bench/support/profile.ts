import type { Browser, Page } from '@playwright/test';
import type { Timing } from '../page/frameClock';
import { mean, percentile, rounded, type Profile } from './benchmark';

const CATEGORIES = ['toplevel', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];

/** The rows of a profile, each with the marks and the trace's events that count towards it. */
const MAIN_THREAD: Record<string, readonly string[]> = {
  'The rules and the journal': ['rules'],
  'Starting effects and sounds': ['effects'],
  "Reading the panels' views": ['views'],
  'Drawing the field: poses, stamps and calls': ['field'],
  'React, and other script': ['FireAnimationFrame', 'FunctionCall', 'RunMicrotasks'],
  'Style, layout and paint': ['UpdateLayoutTree', 'Layout', 'PrePaint', 'Paint', 'Layerize'],
  'Rasterising the canvas, and the commit': ['Commit'],
  'Collecting garbage': ['MinorGC', 'MajorGC'],
};
const REST = 'The rest of the main thread';
const RASTERISING = 'Other threads: rasterising the panels';
const COMPOSITING = 'Other threads: compositing';
const COMPOSITORS = ['Compositor', 'VizCompositorThread'];
const ROWS = [...Object.keys(MAIN_THREAD), REST, RASTERISING, COMPOSITING];

/** In microseconds. `tts` and `tdur` are on the thread's own clock, which stops while it waits. */
interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  tts: number;
  tdur?: number;
  args?: { name?: string; data?: { message?: string } };
}

type Span = Pick<TraceEvent, 'name' | 'ts' | 'tts'> & { tdur: number };
type Work = { row: string; ts: number; ms: number };

const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
const isSpan = (event: TraceEvent): event is TraceEvent & Span =>
  event.ph === 'X' && event.tdur !== undefined;
const markOf = ({ args }: TraceEvent) => args?.data?.message ?? '';
const mainRowOf = (name: string) => ROWS.find((row) => MAIN_THREAD[row]?.includes(name));

/** Each moment counts once, towards the innermost span round it that has a row. */
function workOf(spans: Span[], rowOf: (name: string) => string | undefined): Work[] {
  const open: { end: number; work: Work }[] = [];
  const inOrder = spans.toSorted((a, b) => a.tts - b.tts || b.tdur - a.tdur);
  return inOrder.map(({ name, ts, tts, tdur }) => {
    while (open.length > 0 && open.at(-1)!.end <= tts) open.pop();
    const outer = open.at(-1)?.work;
    const work = { row: rowOf(name) ?? outer?.row ?? REST, ts, ms: tdur / 1000 };
    if (outer) outer.ms -= work.ms;
    open.push({ end: tts + tdur, work });
    return work;
  });
}

function allWork(events: TraceEvent[], marks: TraceEvent[]): Work[] {
  const spansOn = (thread: TraceEvent) =>
    events.filter(isSpan).filter((event) => threadOf(event) === threadOf(thread));
  const parts = marks.slice(0, -1).flatMap((mark, index) => {
    const name = markOf(mark);
    return mainRowOf(name) ? { ...mark, name, tdur: marks[index + 1]!.tts - mark.tts } : [];
  });
  const compositors = events.filter(
    ({ name, args }) => name === 'thread_name' && COMPOSITORS.includes(args?.name ?? ''),
  );
  const rasters = events.filter(isSpan).filter(({ name }) => name === 'RasterTask');
  return [
    ...workOf([...spansOn(marks[0]!), ...parts], mainRowOf),
    ...compositors.flatMap((thread) => workOf(spansOn(thread), () => COMPOSITING)),
    ...rasters.map(({ ts, tdur }) => ({ row: RASTERISING, ts, ms: tdur / 1000 })),
  ];
}

/** For each frame, its length and the processor time of each row, in milliseconds. */
async function traceFrames(page: Page, browser: Browser, run: () => Promise<Timing>) {
  await browser.startTracing(page, { categories: CATEGORIES });
  const { frameMs } = await run();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const marks = events.filter(({ name }) => name === 'TimeStamp').toSorted((a, b) => a.ts - b.ts);
  const starts = marks.filter((mark) => markOf(mark) === 'frame').map(({ ts }) => ts);
  if (starts.length < 2) throw new Error('The trace shows no frame.');
  // The last has no end.
  const frames = frameMs.slice(0, -1).map((ms) => ({ ms, rows: new Map<string, number>() }));
  for (const { row, ts, ms } of allWork(events, marks)) {
    const rows = frames[starts.findLastIndex((start) => start <= ts)]?.rows;
    rows?.set(row, (rows.get(row) ?? 0) + ms);
  }
  return frames;
}

/** Traces a stretch of the battle on the page, and a shorter one of its baseline. */
export async function takeProfile(page: Page, browser: Browser, ms: number): Promise<Profile> {
  const game = await traceFrames(page, browser, () =>
    page.evaluate((length) => bench.profileGame(length), ms),
  );
  const bare = await traceFrames(page, browser, () =>
    page.evaluate((length) => bench.profileBare(length), ms / 2),
  );
  const lengths = game.map((frame) => frame.ms);
  const [median, slow] = [percentile(lengths, 50), percentile(lengths, 99)];
  const columns = {
    'Quicker half': game.filter((frame) => frame.ms <= median),
    'All frames': game,
    'Slowest 1%': game.filter((frame) => frame.ms >= slow),
    Baseline: bare,
  };
  const cells = (msOf: (frame: (typeof game)[number]) => number) =>
    Object.fromEntries(
      Object.entries(columns).map(([name, frames]) => [name, rounded(mean(frames.map(msOf)))]),
    );
  return {
    ...Object.fromEntries(ROWS.map((row) => [row, cells(({ rows }) => rows.get(row) ?? 0)])),
    'From one frame to the next': cells((frame) => frame.ms),
  };
}
