import { createInstance, type ParseKeys } from 'i18next';
import type { Phrase } from '../rules/core/phrase';
import type * as english from './english';
import type { Language } from './language';
import { PARTICLES, withParticle } from './particles';
import type { Translation } from './translation';

type English = typeof english;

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
}

const BUNDLES: Record<Language, () => Promise<Translation<English>>> = {
  en: () => import('./english'),
  ko: () => import('./korean'),
};

export async function loadTranslator(language: Language): Promise<Translator> {
  const i18n = createInstance();
  await i18n.init({
    lng: language,
    resources: { [language]: { translation: { ...(await BUNDLES[language]()) } } },
    nsSeparator: false,
    // Words are only ever shown as text, so there is no markup to escape.
    interpolation: { escapeValue: false },
  });
  for (const particle of PARTICLES) {
    i18n.services.formatter?.add(particle, (value) => withParticle(String(value), particle));
  }

  function renderValue(value: NonNullable<Values>[string]): string | number {
    if (typeof value !== 'object') return value;
    return 'key' in value ? phrase(value) : value.map(phrase).join(', ');
  }

  function phrase({ key, values = {} }: Phrase): string {
    const replace = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, renderValue(value)]),
    );
    const count = typeof values.count === 'number' ? values.count : undefined;
    return i18n.t(key, { defaultValue: key, replace, count });
  }

  return {
    language,
    phrase,
    t: (key, values) => phrase({ key, values }),
    name: (kind, id) => phrase({ key: `${kind}.${id}.name` }),
    description: (kind, id, values) => phrase({ key: `${kind}.${id}.description`, values }),
    word: (kind, id, field, values) => phrase({ key: `${kind}.${id}.${field}`, values }),
    has: (key) => i18n.exists(key) || i18n.exists(`${key}_other`),
  };
}
