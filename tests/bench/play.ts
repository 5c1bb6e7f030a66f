import type { Timing } from './page/frameClock';
import {
  compared,
  percentile,
  rounded,
  sum,
  type Benchmark,
  type Profile,
} from './support/benchmark';
import { openBattle, UNCAPPED, withPage } from './support/browser';
import { takeProfile } from './support/profile';
import { realFights, type RecordedFight } from './support/realFights';

const MOST_RATIO = 1.5;
const MOST_SPIKE = 2;
const SLICE_MS = 2000;
const PROFILE_MS = 4000;
const WITH_SOUND = '--autoplay-policy=no-user-gesture-required';

function measureFight(
  url: string,
  fight: RecordedFight,
  seconds: number,
  onProfile?: (profile: Profile) => void,
) {
  return withPage(
    async (page, browser) => {
      await page.addInitScript((recorded) => (window.recordedFight = recorded), fight);
      await openBattle(page, url);
      await page.evaluate((ms) => bench.runGame(ms), SLICE_MS);
      const pairs = [];
      while (pairs.length * SLICE_MS < seconds * 1000) {
        const pair = await page.evaluate((ms) => bench.runRealPair(ms), SLICE_MS);
        if (pair.game.isOver) break;
        pairs.push(pair);
      }
      onProfile?.(await takeProfile(page, browser, PROFILE_MS));
      const at = (timings: Timing[], percent: number) =>
        percentile(
          timings.flatMap(({ frameMs }) => frameMs),
          percent,
        );
      const games = pairs.map(({ game }) => game);
      const bares = pairs.map(({ bare }) => bare);
      return {
        ...compared(at(games, 50), at(bares, 50)),
        p99: rounded(at(games, 99)),
        spike: rounded(at(games, 99) / at(games, 50)),
        ticks: sum(games.map(({ ticks }) => ticks)),
      };
    },
    { args: [...UNCAPPED, WITH_SOUND] },
  );
}

/** The median frame of the last boss's battle and of an escort. The figure is the worse one's. */
export const play: Benchmark = {
  unit: 'ms a frame',
  goal: `at most ${MOST_RATIO}, spike at most ${MOST_SPIKE}`,
  async measure({ sites, seconds, onProfile }) {
    const url = await sites.battle();
    const fights = realFights();
    const boss = await measureFight(
      url,
      fights.boss,
      seconds,
      onProfile?.bind(null, 'the last boss'),
    );
    const escort = await measureFight(
      url,
      fights.escort,
      seconds,
      onProfile?.bind(null, 'an escort'),
    );
    const { value, baseline } = boss.ratio > escort.ratio ? boss : escort;
    return {
      ...compared(value, baseline),
      spike: Math.max(boss.spike, escort.spike),
      boss,
      escort,
    };
  },
  isMet: ({ ratio, spike }) => ratio <= MOST_RATIO && Number(spike) <= MOST_SPIKE,
};
