import { act, renderHook } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { STEADY_DANGER } from '../../src/audio/layers';
import * as sound from '../../src/audio/sound';
import { THEMES } from '../../src/audio/themes';
import { useBattleMusic } from '../../src/ui/battle/useBattleMusic';
import { openSession } from '../support/battleSession';
import { bossSetup, fightToReel, fightToShowdown } from '../support/showdown';

afterEach(() => void vi.restoreAllMocks());

it('follows a battle from its calm, through the boss, into a showdown', () => {
  const setTheme = vi.spyOn(sound, 'setTheme');
  const setDanger = vi.spyOn(sound, 'setDanger');
  const session = openSession(bossSetup());
  const { unmount } = renderHook(() => useBattleMusic(session));
  expect(setTheme).toHaveBeenLastCalledWith(THEMES.forestBattle);
  expect(setDanger).toHaveBeenLastCalledWith(0);

  act(() => fightToReel(session));
  expect(setTheme).toHaveBeenLastCalledWith(THEMES.boss);
  expect(setDanger.mock.lastCall?.[0]).toBeGreaterThanOrEqual(40);

  act(() => fightToShowdown(session));
  expect(setTheme).toHaveBeenLastCalledWith(THEMES.showdown);

  unmount();
  expect(setDanger).toHaveBeenLastCalledWith(STEADY_DANGER);
});

it('falls silent when the battle ends', () => {
  const setTheme = vi.spyOn(sound, 'setTheme');
  const session = openSession();
  renderHook(() => useBattleMusic(session));
  act(() => void session.send({ type: 'giveUp' }));
  expect(setTheme).toHaveBeenLastCalledWith(null);
});
