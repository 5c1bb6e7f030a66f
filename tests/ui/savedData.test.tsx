import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { FILES } from '../../src/save/files';
import { ChangesNotice } from '../../src/ui/settings/ChangesNotice';
import { SavedData } from '../../src/ui/settings/SavedData';
import { renderInShell } from '../support/render';
import { storageHolding } from '../support/storage';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const MINE = { [FILES.trials]: fixture('trials_v1.json').replace('acorn', '<b>{{count}}</b>') };
const ARCHEX = fixture('run_state_v3.json').replace('"archer"', '"archex"');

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

it('an import lists what it will change, and what it cannot read, before it asks', async () => {
  const { choose, storage } = await renderPage();
  const files = { [FILES.run]: ARCHEX, [FILES.hints]: '{"cut' };
  await choose(JSON.stringify(files));
  const list = await screen.findByRole('region', { name: 'Changes' });
  expect(list).toHaveTextContent('Class “archex” becomes Warrior.');
  expect(list).toHaveTextContent('The record of hints shownIt is kept, but cannot be opened.');
  expect(storage.readAll()).toEqual(MINE);
});

it.each([
  ['en', 'Class “archex” becomes Warrior.', 'Download the original'],
  ['ko', '클래스 “archex”가 전사로 바뀝니다.', '원본 내려받기'],
] as const)(
  'a stored save that changes on opening is announced in %s, and offered as it was',
  async (language, line, download) => {
    const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#file');
    const storage = storageHolding({ [FILES.run]: ARCHEX });
    const { user } = renderInShell(<ChangesNotice />, { storage, language });
    storage.remove(FILES.run);
    expect(await screen.findByRole('dialog', {}, { timeout: 20_000 })).toHaveTextContent(line);
    await user.click(button(download));
    const original = await (createObjectURL.mock.lastCall![0] as Blob).text();
    expect(JSON.parse(original)).toEqual({ [FILES.run]: ARCHEX });
  },
);

it('a game under way can export, but not import', async () => {
  await renderPage(MINE, false);
  expect(button('Import')).toHaveAttribute('aria-disabled', 'true');
  expect(button('Export')).not.toHaveAttribute('aria-disabled');
});

it('what was kept aside can be downloaded, and deleted after a question', async () => {
  const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#file');
  const { user, storage } = await renderPage({ 'settings.cfg.unreadable-1': 'volume=11' });
  await user.click(button('Download'));
  expect(await (createObjectURL.mock.lastCall![0] as Blob).text()).toBe('volume=11');
  await user.click(button('Delete'));
  expect(storage.readAll()).not.toEqual({});
  await user.click(button('Delete'));
  expect(storage.readAll()).toEqual({});
});
