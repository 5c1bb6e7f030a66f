import type { SettingsStore } from '../save/settings';
import { chooseLanguage, type Language } from '../text/language';
import { loadTranslator, type Translator } from '../text/translator';

/** Hands over a translator now and after each change of language. */
export function followLanguage(
  settings: SettingsStore,
  onLoaded: (text: Translator) => void,
  onMissing: (language: Language) => void,
): void {
  let current: Language | undefined;

  async function follow(): Promise<void> {
    const asked = new URLSearchParams(location.search).get('lang');
    const language = chooseLanguage([asked, settings.get().language, ...navigator.languages]);
    if (language === current) return;
    current = language;
    const text = await loadTranslator(language).catch(() => null);
    if (language !== current) return;
    if (text) onLoaded(text);
    else onMissing(language);
  }

  settings.subscribe(() => void follow());
  void follow();
}
