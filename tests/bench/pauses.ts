import { compared, rounded, sum, type Benchmark } from './support/benchmark';
import { openBattle, withPage } from './support/browser';

const FRAME_MS = 1000 / 60;
const MOST_RATIO = 0.5;
const NEAR_MICROSECONDS = 500_000;

/** Its times are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  ts: number;
  dur: number;
  /** The time that the thread itself ran for, which a busy machine does not lengthen. */
  tdur: number;
  args: { usedHeapSizeBefore: number; usedHeapSizeAfter: number };
}

function traceWaves(url: string) {
  return withPage(async (page, browser) => {
    await openBattle(page, url);
    // The countdown to the first wave, in which what baking left behind is collected.
    await page.evaluate(() => bench.runGame(2000));
    await browser.startTracing(page, { categories: ['devtools.timeline', 'blink.user_timing'] });
    const frames = await page.evaluate(() => bench.playWaves());
    const trace = JSON.parse(String(await browser.stopTracing()));
    return { frames, events: trace.traceEvents as TraceEvent[] };
  });
}

const longestMs = (events: TraceEvent[]) => Math.max(0, ...events.map(({ dur }) => dur)) / 1000;

/** The longest collection within half a second of a wave's start or end, against a frame. */
export const pauses: Benchmark = {
  unit: 'ms',
  goal: `at most ${MOST_RATIO}`,
  async measure({ sites }) {
    const { frames, events } = await traceWaves(await sites.battle());
    const marks = events.filter(({ name }) => name === 'waveStarted' || name === 'waveCleared');
    if (marks.length === 0) throw new Error('The trace shows no wave.');
    const collections = events.filter(
      ({ name, pid }) => pid === marks[0]!.pid && (name === 'MinorGC' || name === 'MajorGC'),
    );
    const isNear = ({ ts }: TraceEvent) =>
      marks.some((mark) => Math.abs(mark.ts - ts) <= NEAR_MICROSECONDS);
    const freed = collections.map(({ args }) => args.usedHeapSizeBefore - args.usedHeapSizeAfter);
    return {
      ...compared(longestMs(collections.filter(isNear)), FRAME_MS),
      cpuMs: rounded(Math.max(0, ...collections.filter(isNear).map(({ tdur }) => tdur)) / 1000),
      startsAndEnds: marks.length,
      collections: collections.length,
      fullCollections: collections.filter(({ name }) => name === 'MajorGC').length,
      longestElsewhereMs: rounded(longestMs(collections.filter((event) => !isNear(event)))),
      garbageKbPerFrame: rounded(sum(freed) / frames / 1000, 1),
    };
  },
  isMet: ({ ratio }) => ratio <= MOST_RATIO,
};
