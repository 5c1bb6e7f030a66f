import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { storedLegends, storeLegends } from '../../src/save/legends';
import { LegendsTab } from '../../src/ui/hall/LegendsTab';
import { fallenLegends } from '../support/legends';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';

it('tells a legend’s story with its name as text, and lets it rest after asking', async () => {
  const storage = memoryStorage();
  const name = '<b>$t(menu.title)</b>';
  storeLegends(storage, [{ ...fallenLegends()[0], hero_display_name: name }]);
  const { user } = renderInShell(<LegendsTab />, { storage });
  expect(screen.getByText(/fell there/)).toHaveTextContent(
    `${name} fell there, beside Sylvie and Orin.`,
  );
  await user.click(screen.getByRole('button', { name: 'Let rest' }));
  expect(storedLegends(storage)).toHaveLength(1);
  await user.click(screen.getByRole('button', { name: 'Let rest' }));
  expect(storedLegends(storage)).toEqual([]);
  expect(screen.getByText('The plinths are bare')).toBeVisible();
});
