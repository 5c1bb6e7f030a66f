import { screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { STATUSES } from '../../src/rules/effects/statuses';
import { loadTranslator } from '../../src/text/translator';
import { CHAPTERS } from '../../src/ui/codex/chapters';
import { Codex } from '../../src/ui/codex/Codex';
import { CodexScreen } from '../../src/ui/codex/CodexScreen';
import { searchTextOf } from '../../src/ui/codex/search';
import { HostNameContext } from '../../src/ui/cards/hostName';
import { renderInShell } from '../support/render';

/** A query by label would look through every entry's tile. */
const searchField = () =>
  document.querySelector<HTMLElement>('.codex-page input:not([type=radio])')!;
const page = () => screen.getByRole('article');
const listed = () =>
  [...document.querySelectorAll<HTMLElement>('[data-entry]')].map(({ dataset }) => dataset.entry);

async function searchFor(words: string, language: 'en' | 'ko' = 'en') {
  const { user } = renderInShell(<Codex />, { language });
  await user.click(searchField());
  await user.paste(words);
  return user;
}

describe.each(['en', 'ko'] as const)('the entries in %s', (language) => {
  it('cover the catalogue, each with a picture and finished words', async () => {
    const text = await loadTranslator(language);
    const entries = CHAPTERS.flatMap(({ entriesOf }) => entriesOf(CATALOGUE, text));
    const { cards, relics, items, mutations, towers, enemies, races, classes, jobs } = CATALOGUE;
    const tables = {
      card: cards,
      relic: relics,
      item: items,
      mutation: mutations,
      tower: towers,
      enemy: enemies,
      race: races,
      heroClass: classes,
      job: jobs,
    };
    const wanted = Object.entries(tables).flatMap(([kind, table]) =>
      Object.keys(table).map((id) => `${kind}.${id}`),
    );
    const keys = entries.map(({ key }) => key);
    expect(keys).toEqual(
      expect.arrayContaining([...wanted, ...STATUSES.map((id) => `keyword.${id}`)]),
    );
    expect(new Set(keys).size).toBe(keys.length);
    for (const entry of entries) {
      expect(entry.picture().drawing, entry.key).toBeDefined();
      expect(searchTextOf(CATALOGUE, text, entry), entry.key).not.toMatch(
        /\{\{|[a-z]\.[a-z]|undefined/,
      );
    }
  });
});

describe('the codex', () => {
  it('opens on the cards alone, each beside its upgraded form', () => {
    renderInShell(<Codex />);
    expect(listed()).toHaveLength(Object.keys(CATALOGUE.cards).length);
    const name = page().getAttribute('aria-label');
    expect(within(page()).getByText(`${name}+`)).toBeInTheDocument();
  });

  it('turns to a chapter and an entry, and on by the arrow keys', async () => {
    const { user, text } = renderInShell(<Codex />);
    await user.click(screen.getByText('Towers'));
    await user.click(screen.getByText(text.name('tower', 'marksman')));
    expect(page()).toHaveTextContent('Sniper’s Shot');
    expect(page()).toHaveTextContent(`Price${CATALOGUE.towers.marksman!.cost}`);
    await user.keyboard('{ArrowRight}');
    expect(page()).toHaveAccessibleName(text.name('tower', 'thornwood'));
  });

  it('searches names and text in every chapter, and shows the closest name', async () => {
    await searchFor(' POISON ');
    expect(page()).toHaveAccessibleName('Poison');
    expect(listed()).toEqual(expect.arrayContaining(['tower.thornwood', 'item.viper_fang']));
    expect(listed()).not.toContain('item.iron_sword');
  });

  it.each([
    ['ㄱㅂㄹ', 'ko', 'enemy.goblin'],
    ["sniper's shot", 'en', 'tower.marksman'],
  ] as const)('finds %s', async (words, language, key) => {
    await searchFor(words, language);
    expect(listed()).toContain(key);
  });

  it('says when nothing matches, until a chapter is chosen', async () => {
    const user = await searchFor('<b>(zzz');
    expect(screen.getByText('Nothing matches “<b>(zzz”.')).toBeInTheDocument();
    expect(screen.queryByRole('article')).toBeNull();
    await user.click(screen.getByText('Enemies'));
    expect(searchField()).toHaveValue('');
    expect(listed()).toHaveLength(Object.keys(CATALOGUE.enemies).length);
  });

  it('leaves the search on one Esc, and the screen on the next', async () => {
    const onBack = vi.fn();
    const { user } = renderInShell(<CodexScreen onBack={onBack} />);
    await waitFor(() => expect(searchField()).not.toBeNull(), { timeout: 10_000 });
    const search = searchField();
    expect(search).toHaveAccessibleName('Search');
    await user.type(search, 'z[Escape]');
    expect(search).toHaveValue('');
    expect(onBack).not.toHaveBeenCalled();
    await user.keyboard('[Escape]');
    expect(onBack).toHaveBeenCalledOnce();
  });
});

it('labels an enemy’s two forms, and puts the one in use first', async () => {
  const { user } = renderInShell(
    <HostNameContext value="duel">
      <Codex />
    </HostNameContext>,
  );
  await user.click(searchField());
  await user.paste('Demon King');
  await user.click(document.querySelector('[data-entry="enemy.demon_king"]')!);
  const [duel, field] = within(page()).getAllByRole('region');
  expect(duel).toHaveTextContent(`In a duelHP${CATALOGUE.duelFoes.demon_king!.hp}`);
  expect(duel).toHaveTextContent('Moves, in orderMove 1: ');
  expect(field).toHaveTextContent(`In the fieldHP${CATALOGUE.enemies.demon_king!.hp}`);
});

it('gives every enemy that duels its duel’s HP and a line for each move', async () => {
  const text = await loadTranslator('en');
  const entries = CHAPTERS.flatMap(({ entriesOf }) => entriesOf(CATALOGUE, text));
  for (const { id, hp, pattern, desperate = [] } of Object.values(CATALOGUE.duelFoes)) {
    // The masters of the classes fight in duels alone, and are not among the enemies.
    if (!CATALOGUE.enemies[id]) continue;
    const { forms } = entries.find(({ key }) => key === `enemy.${id}`)!;
    const { figures, passages } = forms!.find(({ hostName }) => hostName === 'duel')!;
    const moves = passages
      .flatMap(({ effects }) => effects)
      .filter(({ key }) => key === 'codex.move');
    expect([figures![0]!.value, moves.length], id).toEqual([hp, pattern.length + desperate.length]);
  }
});
