import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Belt } from '../../src/ui/potions/Belt';
import { PotionSwap } from '../../src/ui/potions/PotionSwap';
import { renderInShell } from '../support/render';

test('a pocket is used by a press or by its key, and an empty one keeps its place', async () => {
  const onUse = vi.fn();
  renderInShell(<Belt potions={['january', null, 'red_remedy']} onUse={onUse} />);
  await userEvent.click(await screen.findByRole('button', { name: 'January' }));
  await userEvent.keyboard('[Digit7][Digit8]');
  expect(onUse.mock.calls).toEqual([[0], [2]]);
});

test('a full belt gives up the potion that is pressed', async () => {
  const onSwap = vi.fn();
  const potions = ['january', 'red_remedy', 'liquid_iron'];
  renderInShell(<PotionSwap offered="nettle_tea" potions={potions} hint="" onSwap={onSwap} />);
  await userEvent.click(await screen.findByRole('button', { name: 'Give up Red Remedy' }));
  expect(onSwap.mock.calls).toEqual([[1]]);
});
