import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { heldGripOf } from '../../../src/rules/battle/bosses/fight';
import { againstBoss } from '../../support/bosses';
import { button, inGroup, renderBattle } from '../../support/hud';

function entered(bossId: string) {
  const hud = renderBattle(againstBoss(bossId));
  hud.give({ type: 'callWave' });
  hud.run(20);
  return hud;
}

it('holds the clock for a boss’s entrance, which can be skipped', async () => {
  const { user, session } = entered('demon_king');
  expect(screen.getByRole('region', { name: 'Demon King' })).toHaveTextContent('cannot park');
  expect(session.isPaused).toBe(true);
  await user.click(button('Skip'));
  expect(session.isPaused).toBe(false);
  expect(inGroup('Powers').getAllByRole('img', { name: /./ })).toHaveLength(3);
});

it('skips the entrance and pauses at Space, and plays on at the next', async () => {
  const { user, session } = entered('demon_king');
  await user.keyboard(' ');
  expect(screen.queryByRole('button', { name: 'Skip' })).toBeNull();
  expect(session.isPaused).toBe(true);
  await user.keyboard(' ');
  expect(session.isPaused).toBe(false);
});

it('says how to answer thorns, and discards a thorned card at a press', async () => {
  const { user, session, state, run } = entered('elder_treant');
  await user.keyboard('{Escape}');
  while (!heldGripOf(session.battle)) run(30);
  expect(screen.getByText(/Discard each thorned card/)).toBeInTheDocument();
  await user.click(screen.getByText('Discard!').closest('button')!);
  expect(state.piles.spent).toHaveLength(1);
});
