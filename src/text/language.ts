export const LANGUAGES = ['en', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each in its own tongue, whichever is being spoken. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ko: '한국어' };

/** The first of the wishes (tags such as `ko-KR`) that the game speaks, or else English. */
export function chooseLanguage(wishes: readonly (string | null)[]): Language {
  const spoken = wishes.flatMap((wish) =>
    LANGUAGES.filter((language) => language === wish?.toLowerCase().split('-')[0]),
  );
  return spoken[0] ?? 'en';
}
