import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { CHALLENGES } from '../../../src/rules/frontier/definitions';
import { enemiesOf } from '../../../src/rules/frontier/stageBattle';
import { loadTranslator } from '../../../src/text/translator';
import { challengeNameOf } from '../../../src/ui/frontier/challengeWording';
import { leakAdviceOf } from '../../../src/ui/frontier/leakAdvice';

const STAGES = Object.values(CATALOGUE.stageBattles);
const WORDS = {
  archer: /use arrows|with arrows|Archer Tower/i,
  barracks: /soldiers:|blades|Barracks/i,
  mage: /(?<!off )magic|Mage Tower/i,
  artillery: /area damage|Artillery/i,
};

describe('the words of a challenge', () => {
  it.each(['en', 'ko'] as const)('give each a name of its own in %s', async (language) => {
    const text = await loadTranslator(language);
    const names = STAGES.flatMap(({ id }) =>
      CHALLENGES.map((each) => challengeNameOf(text, id, each)),
    );
    expect(new Set(names).size).toBe(STAGES.length * CHALLENGES.length);
    expect(names.join()).not.toContain('challengeName');
  });

  it('never advise a tower that is banned', async () => {
    const text = await loadTranslator('en');
    for (const { id, challenges } of STAGES) {
      const banned = challenges.puzzle.bannedTowers ?? [];
      for (const enemyId of enemiesOf(challenges.puzzle)) {
        const advice = leakAdviceOf(CATALOGUE, text, enemyId, { banned, built: {} });
        expect.soft(advice, `${id} ${enemyId}`).not.toContain(': .');
        for (const kind of banned) expect.soft(advice, `${id} ${enemyId}`).not.toMatch(WORDS[kind]);
      }
    }
  });

  it('advise area damage only to someone who built something else', async () => {
    const text = await loadTranslator('en');
    const after = (built: Record<string, number>) =>
      leakAdviceOf(CATALOGUE, text, 'goblin', { banned: [], built });
    expect(after({ archer: 3 })).toMatch(WORDS.artillery);
    expect(after({ artillery: 3 })).not.toMatch(WORDS.artillery);
  });
});
