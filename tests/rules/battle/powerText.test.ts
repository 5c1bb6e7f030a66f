import { describe, expect, it } from 'vitest';
import { POWERS } from '../../../src/content/enemies/bossPowers';
import { describePower } from '../../../src/rules/battle/bosses/describePower';
import type { BossPower } from '../../../src/rules/battle/bosses/definitions';
import { FIELD_WORDING } from '../../../src/rules/battle/operations/fieldOperations';
import { printedReader } from '../../../src/rules/effects/describe';
import { sentenceOf } from '../../../src/text/sentences';
import { loadTranslator, type Translator } from '../../../src/text/translator';

function wordsOf(text: Translator, power: BossPower, every?: number): string {
  const sentences = describePower(power, printedReader(FIELD_WORDING), every);
  return sentences.map((sentence) => sentenceOf(text, sentence)).join(' ');
}

describe('a boss power’s text', () => {
  it.each(['en', 'ko'] as const)(
    'is a few whole sentences with its wait, in %s',
    async (language) => {
      const text = await loadTranslator(language);
      for (const power of Object.values(POWERS).flat()) {
        const words = wordsOf(text, power, 77);
        expect(words).toContain('77');
        expect(words).toMatch(/\.$/);
        expect(words).not.toMatch(/\{\{|bossBlow|grip\.|(?<!\d)0%/);
        expect(words.split('. ').length).toBeLessThanOrEqual(language === 'en' ? 2 : 3);
      }
    },
  );

  it('takes its figures from the power', async () => {
    const text = await loadTranslator('en');
    const [toss, stomp] = POWERS.ogre_king;
    expect(wordsOf(text, stomp)).toBe(
      'Every 12\u00a0s it strikes everyone close to it, for 240% of its attack. Anyone hit is stunned for 1.5\u00a0s.',
    );
    expect(wordsOf(text, toss)).toMatch(
      /300% of its attack\. Stand by the tower for 2\u00a0s .* 15\u00a0s/,
    );
  });
});
