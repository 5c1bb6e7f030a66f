import type { SlicePair } from '../page/slices';
import {
  compared,
  mean,
  percentile,
  rounded,
  sum,
  type Benchmark,
  type Profile,
} from './benchmark';
import { openBattle, UNCAPPED, withPage } from './browser';
import { takeProfile } from './profile';

const SLICE_SECONDS = 2;
const PROFILE_MS = 2000;

interface Recording {
  pairs: SlicePair[];
  bareSprites: number[];
}

/** The game and the bare loop take turns, after a turn each to warm up. */
function recordPairs(
  url: string,
  seconds: number,
  onProfile?: (profile: Profile) => void,
): Promise<Recording> {
  const count = Math.ceil(seconds / SLICE_SECONDS);
  return withPage(
    async (page, browser) => {
      const runPair = (length: number) => page.evaluate((ms) => bench.runPair(ms), length * 1000);
      await openBattle(page, url);
      const bareSprites = await page.evaluate(
        (ms) => bench.takePictures(ms),
        (seconds / count) * 1000,
      );
      await runPair(SLICE_SECONDS);
      const pairs: SlicePair[] = [];
      while (pairs.length < count) pairs.push(await runPair(seconds / count));
      onProfile?.(await takeProfile(page, browser, PROFILE_MS));
      return { pairs, bareSprites };
    },
    { args: UNCAPPED },
  );
}

function summarise({ pairs, bareSprites }: Recording) {
  const games = pairs.map(({ game }) => game);
  const frameMs = games.flatMap((game) => game.frameMs);
  const total = (name: 'clockMs' | 'ticks' | 'draws' | 'towerShots') =>
    sum(games.map((game) => game[name]));
  const seconds = total('clockMs') / 1000;
  const at = (percent: number) => rounded(percentile(frameMs, percent), 1);
  return {
    ...compared(mean(frameMs), mean(pairs.flatMap(({ bare }) => bare.frameMs))),
    enemies: Math.min(...games.map((game) => game.enemies)),
    seconds: rounded(seconds, 1),
    framesPerSecond: rounded(1000 / mean(frameMs), 1),
    ticksPerSecond: rounded(total('ticks') / seconds, 1),
    drawsPerFrame: rounded(total('draws') / frameMs.length),
    towerShots: total('towerShots'),
    baselineSprites: Math.round(mean(bareSprites)),
    frameMs: { p50: at(50), p95: at(95), p99: at(99), max: at(100) },
  };
}

type FrameTime = ReturnType<typeof summarise>;

/** A battle that drops enemies, ticks or draws is not the one that the goal is about. */
function isWhole(figure: FrameTime, enemies: number): boolean {
  const isFighting = figure.enemies === enemies && figure.towerShots > 0;
  return isFighting && figure.ticksPerSecond >= 59 && figure.drawsPerFrame >= 1;
}

/** The mean frame, with the frame rate uncapped. */
export function frameTimeOf(enemies: number, mostRatio: number): Benchmark<FrameTime> {
  return {
    unit: 'ms a frame',
    goal: `at most ${mostRatio}`,
    async measure({ sites, seconds, onProfile }) {
      const url = `${await sites.battle()}?enemies=${enemies}`;
      const keep = onProfile?.bind(null, `${enemies.toLocaleString('en')} enemies`);
      return summarise(await recordPairs(url, seconds, keep));
    },
    isMet: (figure) => figure.ratio <= mostRatio && isWhole(figure, enemies),
  };
}
