import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { FoldedPacks } from '../../../src/ui/battle/overlays/PackName';
import { renderInShell } from '../../support/render';

it('names a folded plaque’s packs in the tooltip of its heading', async () => {
  const { user, text } = renderInShell(<FoldedPacks packs={[{ packId: 'longbows', count: 2 }]} />);
  expect(screen.queryByText('Longbows ×2')).toBeNull();
  await user.tab();
  const tooltip = await screen.findByRole('tooltip');
  expect(tooltip).toHaveTextContent('Longbows ×2');
  expect(tooltip).toHaveTextContent(text.description('pack', 'longbows'));
});
