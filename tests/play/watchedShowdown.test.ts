import { expect, it } from 'vitest';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../src/content/catalogue';
import { shownBattle } from '../../src/play/replay/battleReel';
import { WatchedBattle } from '../../src/play/replay/watchedBattle';
import { hashOf } from '../../src/rules/core/hash';
import { phrase } from '../../src/rules/core/phrase';
import { bossSetup } from '../support/showdown';

const setup = bossSetup();

it('shows a recorded showdown move by move, and ends as it was recorded', () => {
  const { summary, log } = playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed));
  const record = { ticks: summary.ticks, commands: log };
  const step = { title: phrase('showdown.title'), victory: true, waveTicks: [], setup, record };
  const watched = new WatchedBattle(shownBattle(CATALOGUE, { kind: 'battle', ...step }));
  let framesShown = 0;
  watched.onChange(() => (framesShown += Number(Boolean(watched.panels.showdown?.()))));
  watched.setPace(2);
  for (let frame = 0; frame < 10_000 && !watched.panels.result(); frame += 1) watched.advance(100);

  const moves = log.filter(({ command }) => command.type === 'showdownMove').length;
  expect(summary.showdowns).toBeGreaterThan(0);
  expect(framesShown).toBeGreaterThanOrEqual(moves + summary.showdowns);
  expect(hashOf(watched.scene.state)).toBe(summary.hash);
});

it('is never fought by a bot that is denied showdowns', () => {
  const policy = wagonPolicy('skilled', setup.seed, { without: 'showdowns' });
  expect(playBattle(CATALOGUE, setup, policy).summary.showdowns).toBe(0);
});
