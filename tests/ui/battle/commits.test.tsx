import { expect, it } from 'vitest';
import { SKIRMISH } from '../../support/battleSession';
import { renderSelected } from '../../support/hud';

it('React commits only in the frames of a fight that change what the panels show', () => {
  const { give, run, state, onCommit } = renderSelected(SKIRMISH);
  const observer = new MutationObserver(() => {});
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  give({ type: 'build', slot: 0, towerId: 'archer_1' });
  give({ type: 'callWave' });
  observer.observe(document.body, everything);

  const frames: { hasChanged: boolean; hasCommitted: boolean }[] = [];
  while (!state.pick) {
    onCommit.mockClear();
    run(2);
    const hasChanged = observer.takeRecords().length > 0;
    frames.push({ hasChanged, hasCommitted: onCommit.mock.calls.length > 0 });
  }
  const still = frames.filter(({ hasChanged }) => !hasChanged);
  expect(still.length).toBeGreaterThan(0);
  expect(still.filter(({ hasCommitted }) => hasCommitted)).toEqual([]);
  expect(frames.some(({ hasCommitted }) => hasCommitted)).toBe(true);
});
