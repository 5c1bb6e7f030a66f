export const LANGUAGES = ['en', 'ko'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each in its own tongue, whichever is being spoken. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ko: '한국어' };

/** Said when the rest of a language's words could not be downloaded. */
export const MISSING_LANGUAGE: Record<Language, { body: string; retry: string }> = {
  en: { body: 'The English text could not be downloaded. Check your connection.', retry: 'Reload' },
  ko: { body: '한국어 텍스트를 내려받지 못했습니다. 연결을 확인하세요.', retry: '새로고침' },
};

/** The first of the wishes (tags such as `ko-KR`) that the game speaks, or else English. */
export function chooseLanguage(wishes: readonly (string | null)[]): Language {
  const spoken = wishes.flatMap((wish) =>
    LANGUAGES.filter((language) => language === wish?.toLowerCase().split('-')[0]),
  );
  return spoken[0] ?? 'en';
}
