import { expect, it } from 'vitest';
import { playStage } from '../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../src/content/catalogue';
import { STAGE_IDS } from '../support/frontier';

const USUAL = { seed: 'campaign', difficulty: 'normal' } as const;

it.each(STAGE_IDS)('skilled wins %s, and idle loses it', { timeout: 60_000 }, (stageId) => {
  expect(playStage(CATALOGUE, { ...USUAL, stageId, bot: 'skilled' }).stars).toBeGreaterThan(0);
  expect(playStage(CATALOGUE, { ...USUAL, stageId, bot: 'idle' }).summary.reason).toBe('no_lives');
});

it('plays the same random battle from the same seed', () => {
  const play = (seed: string) =>
    playStage(CATALOGUE, { ...USUAL, seed, stageId: 'meadow_road', bot: 'random' }).summary.hash;
  expect(play('one')).toBe(play('one'));
  expect(play('one')).not.toBe(play('two'));
});

it('can hold skilled to one kind of tower', () => {
  const { summary } = playStage(CATALOGUE, {
    ...USUAL,
    stageId: 'meadow_road',
    bot: 'skilled',
    only: 'mage',
  });
  expect(Object.keys(summary.kpi.TowerBuildRateByType)).toEqual(['mage']);
});
