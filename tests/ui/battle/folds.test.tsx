import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { FightRelics } from '../../../src/ui/cards/Relics';
import { FrameContext, useFrame } from '../../../src/ui/kit/frame';
import { renderInShell } from '../../support/render';

function OnPhone({ count }: { count: number }) {
  return (
    <FrameContext value={{ ...useFrame(), isCompact: true }}>
      <FightRelics relics={Object.keys(CATALOGUE.relics).slice(0, count)} />
    </FrameContext>
  );
}

const relicsShown = () => within(screen.getByRole('group', { name: 'Relics' })).getAllByRole('img');

it('shows a few relics on a phone, and folds many into a button that lays them out', async () => {
  const { user, rerender } = renderInShell(<OnPhone count={6} />);
  expect(relicsShown()).toHaveLength(6);
  rerender(<OnPhone count={25} />);
  expect(screen.queryByRole('group', { name: 'Relics' })).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Relics' }));
  expect(relicsShown()).toHaveLength(25);
});
