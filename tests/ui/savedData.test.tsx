import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { FILES } from '../../src/save/files';
import { SavedData } from '../../src/ui/settings/SavedData';
import { renderInShell } from '../support/render';
import { storageHolding } from '../support/storage';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const MINE = { [FILES.trials]: fixture('trials_v1.json').replace('acorn', '<b>{{count}}</b>') };

const button = (name: string) => screen.getByRole('button', { name });

async function renderPage(files = MINE, canImport = true) {
  const view = renderInShell(<SavedData canImport={canImport} />, {
    storage: storageHolding(files),
  });
  const chooser = await screen.findByLabelText('Import progress', {}, { timeout: 20_000 });
  const choose = (text: string) => view.user.upload(chooser, new File([text], 'save.json'));
  return { ...view, choose };
}

it('an import shows both sides as text, asks, and applies the settings at once', async () => {
  const { user, choose, storage, settings } = await renderPage();
  await choose(fixture('storage_dump.json'));
  expect(await screen.findByRole('row', { name: /^Trials/ })).toHaveTextContent(
    'Seed: <b>{{count}}</b>5 duels wonSeed: acorn',
  );
  await user.click(button('Cancel'));
  expect(storage.readAll()).toEqual(MINE);

  await choose(fixture('storage_dump.json'));
  await user.click(await screen.findByRole('button', { name: 'Replace' }));
  expect(settings.get().resolution).toBe('1600x900');
  expect(screen.getByRole('listitem')).toHaveTextContent('Your settings');
});

it('an import says why it is refused, or does not fit', async () => {
  const { user, choose, storage } = await renderPage();
  await choose(fixture('progress_v1.json').replace('"max_hp"', '"most_hp"'));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'Your Trials progress in the file cannot be read. The field “run.max_hp”',
  );
  storage.disk.full = true;
  await choose(fixture('progress_v1.json'));
  await user.click(await screen.findByRole('button', { name: 'Replace' }));
  expect(screen.getByRole('alert')).toHaveTextContent('full or blocked');
  expect(storage.readAll()).toEqual(MINE);
});

it('a game under way can export, but not import', async () => {
  await renderPage(MINE, false);
  expect(button('Import')).toHaveAttribute('aria-disabled', 'true');
  expect(button('Export')).not.toHaveAttribute('aria-disabled');
});

it('what was kept aside can be downloaded, and deleted after a question', async () => {
  const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#file');
  const { user, storage } = await renderPage({ 'settings.cfg.unreadable-1': 'volume=11' });
  await user.click(button('Download'));
  expect(await (createObjectURL.mock.calls[0]![0] as Blob).text()).toBe('volume=11');
  await user.click(button('Delete'));
  expect(storage.readAll()).not.toEqual({});
  await user.click(button('Delete'));
  expect(storage.readAll()).toEqual({});
});
