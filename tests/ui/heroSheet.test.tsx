import { screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { createItem } from '../../src/rules/heroes/equipment';
import { createHero, maxLevel } from '../../src/rules/heroes/hero';
import { bareStatsOf } from '../../src/rules/heroes/stats';
import { EquipmentSlots } from '../../src/ui/heroes/EquipmentSlots';
import { ItemCard } from '../../src/ui/heroes/ItemCard';
import { StatSheet } from '../../src/ui/heroes/StatSheet';
import { renderInShell } from '../support/render';

const CHOICE = { hero_display_name: 'Ada', race_id: 'dwarf', class_id: 'warrior' };
const hero = createHero(CATALOGUE, 'ada', CHOICE);
const bare = bareStatsOf(CATALOGUE, hero);
const stats = () => screen.getAllByRole('listitem');

describe('the stat sheet', () => {
  it('writes a total with its buff or penalty, and no bracket without one', () => {
    const changed = { ...bare, str: bare.str + 3, agi: bare.agi - 1, range: bare.range + 5 };
    renderInShell(<StatSheet hero={hero} stats={changed} />, { language: 'ko' });
    expect(stats().map((stat) => stat.textContent)).toEqual([
      `힘: ${bare.str + 3}(3▲)`,
      `공격력: ${bare.attack}`,
      `민첩: ${bare.agi - 1}(1▼)`,
      `방어력: ${bare.armour}`,
      `지능: ${bare.int}`,
      '사거리: 4.5(0.5▲)',
    ]);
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
  it('compares a card with what is worn', async () => {
    const sword = createItem('iron_sword');
    const { user } = renderInShell(<ItemCard item={sword} worn={createItem('viper_fang')} />);
    await user.tab();
    const tooltip = screen.getByRole('tooltip');
    expect(tooltip).toHaveTextContent('Instead of Viper Fang');
    expect(tooltip).toHaveTextContent(/▼ -\d+% critical chance/);
    expect(tooltip).toHaveTextContent(/Loses: .*poison/);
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
