import { createInstance, type ParseKeys } from 'i18next';
import type { Phrase } from '../rules/core/phrase';
import { definitionOf, FALLBACK_LANGUAGE, type Language } from './language';
import type { English, LanguageDefinition, LanguagePack } from './languageDefinition';
import type { PartialTranslation } from './translation';
import { withUnitsKept } from './units';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: English };
  }
}

export type TextKey = ParseKeys;

/** A namespace that names content: every entry is `<id>: { name, ... }`. */
export type ContentKind = {
  [Kind in keyof English]: English[Kind][keyof English[Kind]] extends { name: string }
    ? Kind
    : never;
}[keyof English];

type Values = Phrase['values'];

const MOST_REMEMBERED = 1000;

export interface Translator {
  language: Language;
  /** Words by a key that the compiler checks. */
  t: (key: TextKey, values?: Values) => string;
  /** Words that the rules chose. Nested phrases are rendered first, and lists are joined. */
  phrase: (phrase: Phrase) => string;
  name: (kind: ContentKind, id: string) => string;
  description: (kind: ContentKind, id: string, values?: Values) => string;
  /** Any other field of a content entry, such as `choices.pray`. */
  word: (kind: ContentKind, id: string, field: string, values?: Values) => string;
  has: (key: string) => boolean;
  /** Another way in which players of this language type a name to search for it, if any. */
  searchAlias: (name: string) => string;
}

export async function loadTranslator(
  language: Language,
  definition: LanguageDefinition = definitionOf(language),
): Promise<Translator> {
  const [{ words, formats = {}, searchAlias = () => '' }, fallback] = await Promise.all([
    definition.load(),
    definition.isComplete ? null : definitionOf(FALLBACK_LANGUAGE).load(),
  ]);
  const i18n = createInstance();
  await i18n.init({
    lng: language,
    fallbackLng: FALLBACK_LANGUAGE,
    resources: {
      [FALLBACK_LANGUAGE]: { translation: { ...fallback?.words } },
      [language]: { translation: { ...words } },
    },
    nsSeparator: false,
    // Words are only ever shown as text, so there is no markup to escape.
    interpolation: { escapeValue: false },
  });
  for (const [name, format] of Object.entries(formats)) {
    i18n.services.formatter?.add(name, (value) => format(String(value)));
  }

  function renderValue(value: NonNullable<Values>[string]): string | number {
    if (typeof value !== 'object') return value;
    return 'key' in value ? phrase(value) : value.map(phrase).join(', ');
  }

  const remembered = new Map<string, string>();

  /** A battle's panels ask for the same few words many times a second, and i18next is slow. */
  function phrase(asked: Phrase): string {
    const id = asked.values ? asked.key + JSON.stringify(asked.values) : asked.key;
    const known = remembered.get(id);
    if (known !== undefined) return known;
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    const words = render(asked);
    remembered.set(id, words);
    return words;
  }

  function render({ key, values = {} }: Phrase): string {
    const replace = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, renderValue(value)]),
    );
    const count = typeof values.count === 'number' ? values.count : undefined;
    return withUnitsKept(i18n.t(key, { defaultValue: key, replace, count }));
  }

  return {
    language,
    phrase,
    searchAlias,
    t: (key, values) => phrase({ key, values }),
    name: (kind, id) => phrase({ key: `${kind}.${id}.name` }),
    description: (kind, id, values) => phrase({ key: `${kind}.${id}.description`, values }),
    word: (kind, id, field, values) => phrase({ key: `${kind}.${id}.${field}`, values }),
    has: (key) => i18n.exists(key) || i18n.exists(`${key}_other`),
  };
}

/** One that knows only the title's words, if the language keeps those apart. */
export async function loadTitleTranslator(language: Language): Promise<Translator | undefined> {
  const definition = definitionOf(language);
  const load = definition.loadForTitle;
  return load && loadTranslator(language, { ...definition, load } as LanguageDefinition);
}

/** With an earlier release's words for some namespaces, in place of today's where both have one. */
export function loadTranslatorWith(language: Language, earlier: object): Promise<Translator> {
  const definition = definitionOf(language);
  async function load(): Promise<LanguagePack<PartialTranslation<English>>> {
    const pack = await definition.load();
    const today: Readonly<Record<string, object>> = pack.words;
    const merged = Object.entries(earlier).map(([name, own]) => [name, { ...today[name], ...own }]);
    return { ...pack, words: { ...today, ...Object.fromEntries(merged) } };
  }
  return loadTranslator(language, { ...definition, load } as LanguageDefinition);
}
