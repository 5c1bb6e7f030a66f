import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { EXPEDITION_SAVES } from '../../src/flow/expedition/saves';
import { FILES } from '../../src/save/files';
import { storedLegends, storeLegends } from '../../src/save/legends';
import { LegendsTab } from '../../src/ui/hall/LegendsTab';
import { SaveTrouble } from '../../src/ui/menu/SaveTrouble';
import { fallenLegends } from '../support/legends';
import { renderInShell } from '../support/render';
import { memoryStorage, storageHolding } from '../support/storage';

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

it('says on the title when the legends cannot be read', () => {
  const storage = storageHolding({ [FILES.legends]: '{"save_version":9}' });
  renderInShell(<SaveTrouble saves={EXPEDITION_SAVES} onMended={() => {}} />, { storage });
  expect(screen.getByRole('alert')).toHaveTextContent(/legends.*newer version/i);
});
