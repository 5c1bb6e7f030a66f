import type { LanguageDefinition } from './languageDefinition';
import * as languages from './languages';

export type Language = keyof typeof languages;

export const LANGUAGES = (Object.keys(languages) as Language[]).toSorted();

/** It has every word, and stands in for those that another language lacks. */
export const FALLBACK_LANGUAGE = 'en' satisfies Language;

export function definitionOf(language: Language): LanguageDefinition {
  return languages[language];
}

/** The language with this tag, or else the first that differs only in its region or script. */
function closestTo(tag: string): Language | undefined {
  const baseOf = (each: string): string => each.toLowerCase().replace(/-.*/, '');
  return (
    LANGUAGES.find((language) => language.toLowerCase() === tag.toLowerCase()) ??
    LANGUAGES.find((language) => baseOf(language) === baseOf(tag))
  );
}

/** The first of the tags (such as `ko-KR`) that the game has a language for, or else English. */
export function chooseLanguage(tags: readonly (string | null)[]): Language {
  return tags.flatMap((tag) => closestTo(tag ?? '') ?? [])[0] ?? FALLBACK_LANGUAGE;
}
