import { describe, expect, test } from 'vitest';
import { checkContent } from '../../src/checks/checkContent';
import { CATALOGUE } from '../../src/content/catalogue';

/** What the check says of the catalogue with a changed copy of `model` put in it. */
function problemsWith(table: string, model: string, changes: object) {
  const entry = { ...CATALOGUE[table][model], ...changes };
  return checkContent({ ...CATALOGUE, [table]: { ...CATALOGUE[table], [entry.id]: entry } });
}

test('the shipped content passes the check', async () => {
  expect(await checkContent(CATALOGUE)).toEqual([]);
});

describe('the check finds', () => {
  test('a dangling id, however deep', async () => {
    const effects = [{ op: 'summon', enemyId: 'nobody', count: 1 }];
    const perks = { triggers: [{ on: 'death', effects }] };
    expect(await problemsWith('enemies', 'goblin', { perks })).toContain(
      'enemies/goblin names enemies/nobody, which does not exist',
    );
  });

  test('all that was forgotten of a new enemy', async () => {
    expect(await problemsWith('enemies', 'goblin', { id: 'hermit' })).toEqual(
      expect.arrayContaining([
        'enemies/hermit is never met in play',
        'enemies/hermit cannot be drawn: No enemy is drawn for "hermit".',
        'enemy.hermit.name has no words in en',
        'enemy.hermit.description has no words in ko',
      ]),
    );
  });

  test('a card that no hero can own', async () => {
    expect(await problemsWith('cards', 'Heal', { id: 'Orphan', owner: 'bard' })).toContain(
      'cards/Orphan is never met in play',
    );
  });

  test('a class card that a duel cannot run', async () => {
    const effects = [{ op: 'stun', seconds: 1 }];
    expect(await problemsWith('cards', 'Sunder', { effects })).toEqual([
      'cards/Sunder uses stun, which a duel cannot run',
    ]);
  });

  test('a copy with other numbers, in another order', async () => {
    const effects = CATALOGUE.cards.Sunder.upgrade.effects.toReversed();
    expect(await problemsWith('cards', 'Sunder', { id: 'Copy', effects })).toContain(
      'Sunder, Copy differ only in their numbers',
    );
  });

  test('an id that two abilities share', async () => {
    const { abilities } = CATALOGUE.towers.marksman;
    expect(await problemsWith('towers', 'thornwood', { abilities })).toEqual(
      abilities.map(({ id }) => `towerAbility/${id} is defined twice`),
    );
  });

  test.each(['Heal', CATALOGUE.mutations.thick_hide.answer])(
    'a mutation answered by %s, which is no tactic of its own',
    async (answer) => {
      expect(await problemsWith('mutations', 'swift', { answer })).toEqual([
        'mutations/swift has no tactic of its own for an answer',
      ]);
    },
  );
});
