import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { lazyPart } from '../../src/ui/kit/lazyPart';
import { FILES } from '../../src/save/files';
import { UpdateContext, UpdateOffer } from '../../src/ui/menu/UpdateOffer';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';

it('says when a part could not be downloaded, and fetches it again on request', async () => {
  const load = vi
    .fn(async () => ({ name }: { name: string }) => <p>Hail, {name}</p>)
    .mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const Part = lazyPart(load);
  const { user } = renderInShell(<Part name="Bo" />);
  expect(await screen.findByRole('alert')).toHaveTextContent('could not be downloaded');
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  expect(await screen.findByText('Hail, Bo')).toBeVisible();
});

it('warns before an update that would lose unsaved progress, and offers the download', async () => {
  const update = vi.fn(() => new Promise<void>(() => undefined));
  const storage = memoryStorage();
  storage.disk.full = true;
  storage.write(FILES.hints, '{}');
  const { user } = renderInShell(
    <UpdateContext value={update}>
      <UpdateOffer />
    </UpdateContext>,
    { storage },
  );
  await user.click(screen.getByRole('button', { name: 'Update' }));
  expect(screen.getByRole('button', { name: 'Download' })).toBeVisible();
  expect(update).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'Update anyway' }));
  expect(update).toHaveBeenCalledOnce();
});

it('offers an update only when there is one, and waits to be asked', async () => {
  const { user, rerender } = renderInShell(<UpdateOffer />);
  expect(screen.queryByRole('button')).toBeNull();

  const update = vi.fn(() => new Promise<void>(() => undefined));
  rerender(
    <UpdateContext value={update}>
      <UpdateOffer />
    </UpdateContext>,
  );
  expect(update).not.toHaveBeenCalled();
  await user.click(screen.getByRole('button', { name: 'Update' }));
  expect(update).toHaveBeenCalledOnce();
});
