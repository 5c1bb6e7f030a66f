import { expect, it } from 'vitest';
import { replayText } from '../../src/save/replayFile';
import { forged, SHORT_REPLAYS } from '../support/replays';
import { ADVICE, GOLDENS, standingOf, standingOfGolden } from './goldens';

it.each(Object.keys(GOLDENS))('plays %s as it was recorded', { timeout: 60_000 }, async (name) => {
  const standing = await standingOfGolden(name);
  expect(standing, ADVICE[standing]).toBe('holds');
});

it('tells a change of the rules hash from an outcome that changed without one', async () => {
  const text = replayText(SHORT_REPLAYS.trials());
  expect(await standingOf(text)).toBe('holds');
  expect(await standingOf(forged(text, (file) => (file.rules_hash = 'earlier')))).toBe('stale');
  expect(await standingOf(forged(text, (file) => (file.hash = 'another')))).toBe('drifted');
});
