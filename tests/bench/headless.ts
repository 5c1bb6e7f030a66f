import { playExpedition } from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';
import { compared, type Benchmark } from './support/benchmark';

const LEAST_RATIO = 1000;

/** Game time over wall time, for whole Expeditions on this one thread, with no warm-up. */
export const headless: Benchmark = {
  unit: 's played, s taken',
  goal: `at least ${LEAST_RATIO}`,
  async measure({ seconds }) {
    const start = performance.now();
    const secondsTaken = () => (performance.now() - start) / 1000;
    let gameSeconds = 0;
    let runs = 0;
    while (secondsTaken() < seconds) {
      const options = { seed: `bench-${runs}`, bot: 'skilled', difficulty: 'normal' } as const;
      gameSeconds += playExpedition(CATALOGUE, options).game_seconds;
      runs += 1;
    }
    return { ...compared(gameSeconds, secondsTaken()), runs };
  },
  isMet: ({ ratio }) => ratio >= LEAST_RATIO,
};
