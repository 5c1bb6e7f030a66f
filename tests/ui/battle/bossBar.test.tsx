import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { wave } from '../../support/battle';
import { renderBattle } from '../../support/hud';

it('a boss has a named bar with its phase for as long as it is afield', () => {
  const { id, phases } = Object.values(CATALOGUE.enemies).find(
    (each) => each.boss && each.phases.length > 0,
  )!;
  const { give, run, state, text } = renderBattle({ waves: [wave([{ enemyId: id }]), wave([{}])] });
  const bar = () => screen.queryByRole('meter', { name: text.name('enemy', id) });
  expect(bar()).toBeNull();
  give({ type: 'callWave' });
  run(1);
  const boss = state.enemies[0]!;
  Object.assign(boss, { hp: 77, phase: phases.length });
  run(1);
  expect(bar()).toHaveAttribute('aria-valuenow', '77');
  const last = phases.length + 1;
  expect(screen.getAllByRole('img', { name: `Phase ${last} of ${last}` })[0]).toBeVisible();
  boss.hp = 0;
  run(1);
  expect(bar()).toBeNull();
});
