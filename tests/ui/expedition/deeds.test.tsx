import { button, inside, radio, renderRun } from './renderRun';
import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { heroesOf } from '../../../src/rules/expedition/party';
import { pendingOf } from '../../../src/rules/expedition/position';
import { HeroStories } from '../../../src/ui/expedition/result/HeroStories';
import { DeedScreen } from '../../../src/ui/expedition/reward/DeedScreen';
import { RenownSheet } from '../../../src/ui/heroes/RenownSheet';
import { after, atDeed, edited } from '../../support/expedition';
import { renderInShell } from '../../support/render';

const deed = atDeed();
const honoured = after(deed, { type: 'chooseTrait', traitId: 'doorstop' });
const heroes = heroesOf(honoured);

it('tells the deed, tries each epithet on, and gives the trait only once it is confirmed', async () => {
  const { user, played } = renderRun(DeedScreen, deed);
  expect(screen.getByText('60 seconds').parentElement?.textContent).toBe(
    'Bram held the rift alone for 60\u00a0seconds.',
  );
  await user.click(radio(/Stubborn/));
  expect(screen.getByRole('heading', { level: 2 }).textContent).toBe('Bram the Stubborn');
  expect(played.orders).toEqual([]);
  await user.click(button('Take the name'));
  expect(heroesOf(played.run)[0].traits).toEqual(['stubborn']);
});

it('names the field only of a deed that is owed from an earlier battle', () => {
  const { unmount } = renderRun(DeedScreen, deed);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('A deed to remember');
  unmount();
  const owed = edited(deed, (run) => {
    Object.assign(pendingOf(run, 'deed').deed, { map_id: 'arena_ogre_king' });
  });
  renderRun(DeedScreen, owed);
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent(
    'A deed from an earlier battle: The Feast Yard',
  );
});

it('lists first the deed that a hero is nearest to', () => {
  renderInShell(
    <RenownSheet
      hero={{ ...heroes[1], deed_progress: { long_march: 50, slaughter: 1 } }}
      host="field"
    />,
  );
  const [nearest] = inside('group', 'Deeds within reach').getAllByRole('meter');
  expect(nearest.getAttribute('aria-label')).toMatch(/^Run \d+\stiles/);
  expect(nearest.getAttribute('aria-valuenow')).toBe('50');
});

it('tells a hero’s story under its epithet', () => {
  renderInShell(<HeroStories run={honoured} />);
  expect(
    screen.getByRole('heading', { name: 'Bram the Doorstop' }).parentElement?.textContent,
  ).toMatch(/: held the rift alone for 60\sseconds\.$/);
});
