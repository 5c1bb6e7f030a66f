import 'fake-indexeddb/auto';
import { screen, within } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, it, vi } from 'vitest';
import { HALL_DOOR } from '../../src/flow/hall/place';
import { readShowcase } from '../../src/save/hall/showcase';
import { Hall } from '../../src/ui/hall/Hall';
import { ScorePlaque } from '../../src/ui/score/ScorePlaque';
import { endedClimb, finish } from '../support/hall';
import { renderInShell } from '../support/render';
import { memoryStorage } from '../support/storage';

const CLIMB = endedClimb({ duels_won: 3, turns_taken: 99, relics: [] });

function afterClimb() {
  const storage = memoryStorage();
  finish(storage, CLIMB);
  return { storage };
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));

it('a result announces a new best and a feat, and itemises its score', async () => {
  const { user } = renderInShell(<ScorePlaque finished={CLIMB} />, afterClimb());
  expect(await screen.findByText('Feat earned: It’s a Start')).toBeTruthy();
  await user.click(screen.getByRole('button', { name: /New best!\s*600/ }));
  const rows = within(screen.getByRole('table')).getAllByRole('row');
  expect(rows.map((row) => row.textContent)).toEqual(['Duels won3600', 'Total600']);
});

it('a result says so when the browser refuses the history', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const { user } = renderInShell(<ScorePlaque finished={CLIMB} />, afterClimb());
  await user.click(await screen.findByRole('button', { name: /Not recorded/ }));
  expect(screen.getByText(/full or blocked/)).toBeTruthy();
});

it('the wagon keeps a banner that is earned, and only tries on a paint that is not', async () => {
  const hall = <Hall start={{ ...HALL_DOOR, tab: 'wagon' }} onOpen={vi.fn()} onBack={vi.fn()} />;
  const { user, storage } = renderInShell(hall, afterClimb());
  await user.click(await screen.findByLabelText('Somebody’s Sock'));
  await user.click(screen.getByLabelText('Ember (not yet earned)'));
  expect(screen.getByText(/Slay the Demon King/)).toBeTruthy();
  expect(readShowcase(storage).livery).toEqual({ paint: 'canvas', banner: 'sock' });
});
