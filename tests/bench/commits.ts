import { compared, type Benchmark } from './support/benchmark';
import { openBattle, UNCAPPED, withPage } from './support/browser';

/** React's commits in the frames that changed nothing, against the number of those frames. */
export const commits: Benchmark = {
  unit: 'commits, still frames',
  goal: '0',
  async measure({ sites }) {
    const url = await sites.battle();
    const count = await withPage(
      async (page) => {
        await openBattle(page, url);
        return page.evaluate(() => bench.countCommits());
      },
      { args: UNCAPPED },
    );
    if (count.commits === 0) throw new Error('React reported no commit at all.');
    const { commitsInStillFrames, stillFrames, frames } = count;
    return { ...compared(commitsInStillFrames, stillFrames), frames, allCommits: count.commits };
  },
  isMet: ({ value }) => value === 0,
};
