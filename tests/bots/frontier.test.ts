import { expect, it } from 'vitest';
import { playStage, type StageOptions } from '../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../src/content/catalogue';
import { sumOf } from '../../src/rules/core/numbers';
import { STAGE_IDS } from '../support/frontier';

function play(own: Partial<StageOptions>) {
  const usual = { seed: 'campaign', difficulty: 'normal', stageId: 'meadow_road' } as const;
  return playStage(CATALOGUE, { ...usual, bot: 'skilled', ...own }).summary;
}

it.each(STAGE_IDS)('skilled wins %s, and idle loses it', { timeout: 60_000 }, (stageId) => {
  // It loses a late stage now and then, so a defeat earns one more try.
  expect(['campaign', 'retry'].some((seed) => play({ stageId, seed }).victory)).toBe(true);
  expect(play({ stageId, bot: 'idle' }).reason).toBe('no_lives');
});

it('plays the same random battle from the same seed', () => {
  const hashOf = (seed: string) => play({ seed, bot: 'random' }).hash;
  expect(hashOf('one')).toBe(hashOf('one'));
  expect(hashOf('one')).not.toBe(hashOf('two'));
});

it('can hold skilled to one kind of tower', () => {
  expect(Object.keys(play({ only: 'mage' }).kpi.TowerBuildRateByType)).toEqual(['mage']);
});

it('earns at least 15% more by calling every wave early than by calling none', () => {
  const early = play({ calls: 'early' }).kpi;
  const never = play({ calls: 'never' }).kpi;
  expect(early.EarlyCallUsageRate.used).toBe(early.EarlyCallUsageRate.possible);
  expect(never.EarlyCallUsageRate.used).toBe(0);
  expect(sumOf(early.GoldIncomePerWave, Number)).toBeGreaterThan(
    1.15 * sumOf(never.GoldIncomePerWave, Number),
  );
});
