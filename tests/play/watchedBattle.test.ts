import { expect, it } from 'vitest';
import { wagonPolicy } from '../../src/bots/battle/battleBots';
import { playBattle } from '../../src/bots/battle/playBattle';
import { CATALOGUE } from '../../src/content/catalogue';
import { WatchedBattle } from '../../src/play/replay/watchedBattle';
import { battleReplay } from '../../src/replay/recording';
import { hashOf } from '../../src/rules/core/hash';
import { battleSetupOf } from '../../src/rules/expedition/battles';
import { loadTranslator } from '../../src/text/translator';
import { findOpening } from '../e2e/opening';
import { stepsOf, underLiveRules } from '../support/replays';

const { inBattle } = findOpening('easy');
const setup = battleSetupOf(CATALOGUE, inBattle);
const { summary, log } = playBattle(CATALOGUE, setup, wagonPolicy('skilled', setup.seed));
const [step] = await stepsOf(underLiveRules(battleReplay(inBattle, { summary, commands: log })));

function playUntil(watched: WatchedBattle, isDone: () => unknown) {
  for (let frame = 0; frame < 100_000 && !isDone(); frame += 1) watched.advance(50);
}

it.each([1, 8])('ends as it was recorded at %ix, with words for each order', async (pace) => {
  const { phrase } = await loadTranslator('ko');
  const watched = new WatchedBattle(step);
  const orders = new Set();
  watched.onChange(() => orders.add(watched.orders.at(-1)));
  watched.setPace(pace);
  playUntil(watched, () => watched.scene.state.result);
  expect(hashOf(watched.scene.state)).toBe(summary.hash);
  const words = [...orders].filter(Boolean).map((order) => phrase(order.words));
  expect(words.length).toBeGreaterThan(0);
  expect(words.join()).not.toMatch(/\w\.\w/);
});

it('stands still while paused', () => {
  const watched = new WatchedBattle(step);
  watched.advance(200);
  expect(watched.scene.state).toMatchObject({ tick: 0, result: null });
});

it('holds a pick on the screen, and knows what will be taken', () => {
  const watched = new WatchedBattle(step);
  watched.setPace(2);
  playUntil(watched, () => watched.scene.state.pick);
  watched.advance(50);
  expect(watched.scene.state.pick).not.toBeNull();
  expect(watched.picking).toBe(log.find(({ command }) => command.type === 'pick').command.offer);
});

it('seeks either way to the same state, and past the end to the ending', () => {
  const middle = Math.floor(summary.ticks / 2);
  const ahead = new WatchedBattle(step).seek(middle);
  const atMiddle = hashOf(ahead.scene.state);
  const ended = ahead.seek(summary.ticks + 100);
  expect(hashOf(ended.scene.state)).toBe(summary.hash);
  expect(hashOf(ended.seek(middle).scene.state)).toBe(atMiddle);
});
