import { screen, within } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { compareItem } from '../../src/rules/heroes/comparison';
import { createItem } from '../../src/rules/heroes/equipment';
import { createHero, maxLevel } from '../../src/rules/heroes/hero';
import { sheetOf } from '../../src/rules/heroes/sheet';
import { statsOf } from '../../src/rules/heroes/stats';
import { EquipmentSlots } from '../../src/ui/heroes/EquipmentSlots';
import { ItemCard } from '../../src/ui/heroes/ItemCard';
import { StatSheet } from '../../src/ui/heroes/StatSheet';
import { renderInShell } from '../support/render';

const CHOICE = { hero_display_name: 'Ada', race_id: 'dwarf', class_id: 'warrior' };
const hero = createHero(CATALOGUE, 'ada', CHOICE);
const bare = statsOf(CATALOGUE, hero);
const stats = () => screen.getAllByRole('listitem');
const relic = (id, perks = CATALOGUE.relics[id].perks) => ({
  origin: { kind: 'relic', id },
  perks,
});
const wearing = (WEAPON, own = {}) => ({
  ...hero,
  ...own,
  equipment: { ...hero.equipment, WEAPON },
});

describe('the stat sheet', () => {
  it('writes a total with its buff or penalty, and no bracket without one', () => {
    const modifiers = { str: 3, agi: -1, range: 5, attack: -1, armour: -1 };
    const changed = sheetOf(CATALOGUE, hero, [relic('growth_chart', { modifiers })]);
    renderInShell(<StatSheet hero={hero} sheet={changed} />, { language: 'ko' });
    expect(stats().map((stat) => stat.textContent)).toEqual([
      `힘: ${bare.str + 3}(3▲)`,
      `공격력: ${bare.attack}`,
      `민첩: ${bare.agi - 1}(1▼)`,
      `방어력: ${bare.armour}`,
      `지능: ${bare.int}`,
      '사거리: 4.5(0.5▲)',
    ]);
  });

  it('names each thing that changes a stat', async () => {
    const armed = wearing(createItem('flame_sword'));
    const sheet = sheetOf(CATALOGUE, armed, [relic('forked_prism'), relic('dancing_shoes')]);
    const { user } = renderInShell(<StatSheet hero={armed} sheet={sheet} />);
    expect(stats()[1]).toHaveTextContent('Attack: 16.1(1.1▲)');
    await user.hover(stats()[1]);
    expect(await screen.findByRole('tooltip')).toHaveTextContent(
      /Flame Sword 9▲Splitting Prism 7.9▼/,
    );
  });

  it('marks what a hero has gained for good', async () => {
    const grown = { ...hero, bonus_growth: { str: 2, agi: 2, int: 2, range: 0 } };
    const { user } = renderInShell(<StatSheet hero={grown} />);
    expect(stats()[0]).toHaveTextContent(/^STR: \d+\(2▲\)/);
    await user.hover(stats()[0]);
    expect(await screen.findByRole('tooltip')).toHaveTextContent('Showdowns and other growth 2▲');
  });

  it('shows the level, its EXP and the race passive', () => {
    const { rerender } = renderInShell(<StatSheet hero={{ ...hero, current_exp: 7 }} />);
    expect(screen.getByText('Level 1')).toBeVisible();
    expect(screen.getByRole('meter')).toHaveTextContent(`7/${hero.required_exp}`);
    expect(screen.getByText(/damage to bosses/)).toHaveTextContent('Dwarf');
    rerender(<StatSheet hero={createHero(CATALOGUE, 'ada', CHOICE, maxLevel(CATALOGUE))} />);
    expect(screen.getByRole('meter')).toHaveTextContent('Top level');
  });

  it.each(['en', 'ko'] as const)('explains every stat with figures in %s', async (language) => {
    const { user } = renderInShell(<StatSheet hero={hero} />, { language });
    await user.tab();
    for (const stat of stats()) {
      await user.tab();
      expect(stat).toHaveAccessibleDescription(/\d/);
      expect(stat).not.toHaveAccessibleDescription(/\{\{|sheet\./);
    }
  });

  it('reports the Range label only while it is hovered or focused', async () => {
    const pointed = vi.fn();
    const { user, unmount } = renderInShell(<StatSheet hero={hero} onRangePointed={pointed} />);
    const range = screen.getByText(/^Range:/);
    await user.hover(screen.getByText(/^STR:/));
    expect(pointed).not.toHaveBeenCalled();
    await user.click(range);
    await user.unhover(range);
    await user.tab();
    await user.tab({ shift: true });
    unmount();
    expect(pointed.mock.calls.flat()).toEqual([true, false, true, false]);
  });
});

describe('items', () => {
  it('compares a card with what each hero wears', async () => {
    const sword = createItem('iron_sword');
    const party = [
      wearing(createItem('plague_censer')),
      wearing(null, { hero_id: 'bo', hero_display_name: 'Bo' }),
    ];
    const comparisons = party.map((each) => compareItem(CATALOGUE, each, sword));
    const { user } = renderInShell(
      <ItemCard item={sword} comparisons={comparisons} wearerId="ada" />,
    );
    await user.tab();
    const tooltip = screen.getByRole('tooltip');
    expect(tooltip).toHaveTextContent(/Instead of Plague Censer.*Loses: .*poison/);
    const table = within(tooltip);
    expect(table.getByRole('columnheader', { name: 'Bo' })).toBeInTheDocument();
    expect(table.getByRole('img', { name: 'Plague Censer' })).toBeInTheDocument();
    expect(
      table
        .getAllByRole('row')
        .slice(1)
        .map((row) => row.textContent),
    ).toEqual([
      'WearsNone',
      'Attack7.5▼3▲',
      'Max HP6▲6▲',
      'Card power50%▲50%▲',
      'card damage50%▼-',
      'poison damage25%▼-',
      'Old effectLost-',
    ]);
  });

  it('writes every line of a card, with drawbacks in red', () => {
    renderInShell(<ItemCard item={{ ...createItem('ball_and_chain'), upgrade_level: 1 }} />);
    const toneOf = (line) => screen.getByText(line).closest('.text-gain, .text-loss');
    expect(toneOf('+4% attack per foe near')).toHaveClass('text-gain');
    expect(toneOf('-35% move speed')).toHaveClass('text-loss');
    expect(toneOf('+2 STR')).toHaveClass('text-gain');
  });

  it('disables a card without the gold, and reddens its price', async () => {
    const onClick = vi.fn();
    const { user } = renderInShell(
      <ItemCard item={createItem('iron_sword')} price={60} affordable={false} onClick={onClick} />,
    );
    await user.click(screen.getByRole('button', { name: 'Iron Sword, 60 gold' }));
    expect(onClick).not.toHaveBeenCalled();
    expect(screen.getByText('60')).toHaveClass('text-bad');
  });

  it('lists the three slots', () => {
    const WEAPON = { ...createItem('iron_sword'), upgrade_level: 2 };
    renderInShell(<EquipmentSlots equipment={{ ...hero.equipment, WEAPON }} />);
    expect(stats().map((slot) => slot.textContent)).toEqual([
      'Weapon +2Iron Sword',
      'ArmourNone',
      'BootsNone',
    ]);
  });
});
