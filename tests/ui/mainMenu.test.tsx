import { readFileSync } from 'node:fs';
import { screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { MODE_NAMES, type ModeName } from '../../src/flow/mode';
import { CreditsScreen } from '../../src/ui/credits/CreditsScreen';
import { MainMenu } from '../../src/ui/menu/MainMenu';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';
import { TINY_FORMAT } from '../support/tinyMode';

const RUN = 'heroes-are-made/run_state_v3.json';
const GOOD = '{"save_version":3,"party":{"gold":5}}';

const button = (name: string) => screen.getByRole('button', { name });

function renderMenu(files = {}, modes: readonly ModeName[] = MODE_NAMES) {
  const send = vi.fn();
  const storage = memoryStorage(files);
  const view = renderInShell(<MainMenu modes={modes} saves={[TINY_FORMAT]} send={send} />, {
    storage,
  });
  return { ...view, sent: () => send.mock.calls.map(([event]) => event.type) };
}

describe('the title', () => {
  it('sends each button’s event, but cannot continue without a run', async () => {
    const { user, sent } = renderMenu();
    for (const name of [
      'New Expedition',
      'Continue',
      'Frontier',
      'Trials',
      'Codex',
      'Settings',
      'Credits',
    ]) {
      await user.click(button(name));
    }
    expect(sent()).toEqual([
      'new_expedition',
      'frontier',
      'trials',
      'codex',
      'settings',
      'credits',
    ]);
  });

  it('offers only the modes that the game has', () => {
    renderMenu({}, ['trials']);
    const names = screen.getAllByRole('button').map(({ textContent }) => textContent);
    expect(names).toEqual(['Trials', 'The Hall', 'Codex', 'Replays', 'Settings', 'Credits']);
  });

  it('asks before starting over a saved run', async () => {
    const { user, sent } = renderMenu({ [RUN]: GOOD });
    await user.click(button('New Expedition'));
    await user.click(button('Cancel'));
    expect(sent()).toEqual([]);
    await user.click(button('New Expedition'));
    await user.click(button('Start over'));
    expect(sent()).toEqual(['new_expedition']);
  });

  it.each([
    ['{"save_ver', 'cut short'],
    ['{"save_version":3,"party":{}}', '“party.gold” is missing or wrong'],
    ['{"save_version":9}', 'newer version of the game (format 9)'],
  ])('explains the unreadable run %s, keeps it and still works', async (text, cause) => {
    const { user, sent, storage } = renderMenu({ [RUN]: text });
    expect(screen.getByRole('alert')).toHaveTextContent('Your expedition could not be read.');
    expect(screen.getByRole('alert')).toHaveTextContent(cause);
    await user.click(button('Continue'));
    await user.click(button('New Expedition'));
    expect(sent()).toEqual(['new_expedition']);
    expect(storage.disk.items.get(RUN)).toBe(text);
  });

  it('offers the previous save when the newest is damaged', async () => {
    const { user, sent, storage } = renderMenu({ [RUN]: '{', [`${RUN}.backup`]: GOOD });
    await user.click(button('Use previous save'));
    await user.click(button('Continue'));
    expect(sent()).toEqual(['continue']);
    expect(screen.queryByRole('alert')).toBeNull();
    expect(storage.disk.items.get(`${RUN}.unreadable-1`)).toBe('{');
  });

  it('asks before starting afresh past a sound backup', async () => {
    const { user, sent } = renderMenu({ [RUN]: '{', [`${RUN}.backup`]: GOOD });
    await user.click(button('New Expedition'));
    expect(screen.getByRole('dialog')).toHaveTextContent('the one before it can');
    await user.click(button('Start over'));
    expect(sent()).toEqual(['new_expedition']);
  });

  it('takes up the previous settings at once', async () => {
    const file = 'heroes-are-made/settings.cfg';
    const backup = readFileSync('tests/fixtures/settings_v1.cfg', 'utf8');
    const { user, settings } = renderMenu({ [file]: '{', [`${file}.backup`]: backup });
    await user.click(button('Use previous save'));
    expect(settings.get().resolution).toBe('1600x900');
  });

  it('hands over unreadable settings as a file', async () => {
    const createObjectURL = vi.spyOn(URL, 'createObjectURL').mockReturnValue('#file');
    const { user } = renderMenu({ 'heroes-are-made/settings.cfg': 'volume=11' });
    await user.click(within(screen.getByRole('alert')).getByRole('button', { name: 'Download' }));
    expect(await (createObjectURL.mock.calls[0]![0] as Blob).text()).toBe('volume=11');
  });
});

it('the credits name the icons’ authors and link their licence', () => {
  renderInShell(<CreditsScreen onBack={() => {}} />, { language: 'ko' });
  expect(screen.getByText(/Lorc, Delapouite/)).toBeVisible();
  expect(screen.getByRole('link', { name: 'CC BY 3.0' })).toHaveAttribute(
    'href',
    'https://creativecommons.org/licenses/by/3.0/',
  );
});
