import type { Battle } from '../../src/rules/battle/battle';
import { stepBattle } from '../../src/rules/battle/simulation';
import { memoryStorage } from '../support/storage';
import { crowdedBattle, scatter } from './support/battles';
import { compared, percentile, type Benchmark } from './support/benchmark';

const LARGE = 2000;
const SMALL = 200;
const MOST_RATIO = 12;
const WARM_UP_ROUNDS = 1;
const ROUNDS = 7;
/** Long enough for a scattered crowd to close in and pack round the wagon. */
const TICKS = 300;

function msPerTick(battle: Battle): number {
  // The smaller battle is repeated, so that a busy machine interrupts both alike.
  const repeats = LARGE / battle.state.enemies.length;
  let totalMs = 0;
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    scatter(battle);
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick += 1) stepBattle(battle);
    totalMs += performance.now() - start;
  }
  return totalMs / (repeats * TICKS);
}

/** A tick with 2,000 enemies against one with 200, in turns. */
export const scaling: Benchmark = {
  unit: 'ms a tick',
  goal: `at most ${MOST_RATIO}`,
  async measure() {
    const battles = [LARGE, SMALL].map((enemies) => crowdedBattle(memoryStorage(), enemies).battle);
    const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => battles.map(msPerTick));
    const [large, small] = battles.map((_, index) => {
      const times = rounds.slice(WARM_UP_ROUNDS).map((round) => round[index]!);
      return percentile(times, 50);
    });
    if (battles.some(({ state }) => state.result)) throw new Error('A measured battle ended.');
    const enemies = battles.map(({ state }) => state.enemies.filter(({ hp }) => hp > 0).length);
    return { ...compared(large!, small!), enemies };
  },
  isMet: ({ ratio }) => ratio <= MOST_RATIO,
};
