import type { SettingsStore } from '../save/settings';
import { chooseLanguage, type Language } from '../text/language';
import { loadTitleTranslator, loadTranslator, type Translator } from '../text/translator';

interface LanguageListener {
  /** Until it settles, the title's words are all that is downloaded. */
  readonly allWordsWanted: Promise<void>;
  readonly onLoaded: (text: Translator, hasAllWords: boolean) => void;
  readonly onMissing: (language: Language) => void;
}

/** Hands over a translator for the title, then a whole one, and another after each change of language. */
export function followLanguage(
  settings: SettingsStore,
  { allWordsWanted, onLoaded, onMissing }: LanguageListener,
): void {
  let current: Language | undefined;

  async function load(language: Language, isFirst: boolean): Promise<void> {
    const forTitle = isFirst && (await loadTitleTranslator(language));
    if (forTitle && language === current) {
      onLoaded(forTitle, false);
      await allWordsWanted;
    }
    const text = await loadTranslator(language);
    if (language === current) onLoaded(text, true);
  }

  function follow(): void {
    const asked = new URLSearchParams(location.search).get('lang');
    const language = chooseLanguage([asked, settings.get().language, ...navigator.languages]);
    if (language === current) return;
    const isFirst = current === undefined;
    current = language;
    load(language, isFirst).catch(() => {
      if (language === current) onMissing(language);
    });
  }

  settings.subscribe(follow);
  follow();
}
