import { describe, expect, it, vi } from 'vitest';
import * as english from '../../src/text/en/words';
import { chooseLanguage, definitionOf, LANGUAGES, type Language } from '../../src/text/language';
import type { LanguageDefinition } from '../../src/text/languageDefinition';
import { loadTranslator } from '../../src/text/translator';
import { flatten } from './flatten';

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;
const stemOf = (key: string) => key.replace(PLURAL_FORM, '');
const ENGLISH = flatten(english);

describe.each(LANGUAGES)('the language %s', async (language) => {
  const { isComplete, load } = definitionOf(language);
  const words = new Map(flatten((await load()).words));

  it('uses no value that the English lacks', () => {
    const sources = new Map<string, string>();
    for (const [key, text] of ENGLISH) {
      sources.set(stemOf(key), `${sources.get(stemOf(key)) ?? ''} ${text}`);
    }
    const strays = [...words].filter(([key, text]) =>
      text.match(/{{\w+/g)?.some((value) => !sources.get(stemOf(key))?.includes(value)),
    );
    expect(strays).toEqual([]);
  });

  it.runIf(isComplete)('has every word, in each of its plural forms', () => {
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const wanted = ENGLISH.flatMap(([key]) =>
      key.endsWith('_one') ? pluralCategories.map((form) => `${stemOf(key)}_${form}`) : [key],
    );
    const isMissing = (key: string) => !words.has(key) && !words.has(key.replace(/_other$/, ''));
    expect(wanted.filter(isMissing)).toEqual([]);
  });
});

describe('a new, incomplete language', () => {
  const polish: LanguageDefinition = {
    name: 'Polski',
    downloadFailed: { body: '', retry: '' },
    isComplete: false,
    load: async () => ({
      words: {
        common: { back: 'Wstecz' },
        codex: {
          entries_one: '{{count}} karta',
          entries_few: '{{count}} karty',
          entries_many: '{{count}} kart',
        },
      },
    }),
  };
  const loading = loadTranslator('pl' as Language, polish);

  it('has plural forms of its own', async () => {
    const { phrase } = await loading;
    const said = [1, 3, 5, 22].map((count) => phrase({ key: 'codex.entries', values: { count } }));
    expect(said).toEqual(['1 karta', '3 karty', '5 kart', '22 karty']);
  });

  it('says in English what it has no words for', async () => {
    const { t, has } = await loading;
    expect([t('common.back'), t('common.cancel')]).toEqual(['Wstecz', 'Cancel']);
    expect(has('enemy.goblin.name')).toBe(true);
  });
});

it('a complete language does not download English', async () => {
  const loadEnglish = vi.spyOn(definitionOf('en'), 'load');
  await loadTranslator('ko');
  expect(loadEnglish).not.toHaveBeenCalled();
  loadEnglish.mockRestore();
});

it('the first tag that the game has a language for chooses it', () => {
  expect(chooseLanguage([null, 'fr-FR', 'ko-KR', 'en'])).toBe('ko');
  expect(chooseLanguage(['kok', 'de'])).toBe('en');
});
