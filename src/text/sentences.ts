import type { Phrase } from '../rules/core/phrase';
import type { Translator } from './translator';

/** Effects are written in lower case so that they can be nested. This capitalises one as a sentence. */
export function sentenceOf(text: Translator, effect: Phrase): string {
  const words = text.phrase(effect);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function paragraphOf(text: Translator, effects: readonly Phrase[]): string {
  return effects.map((effect) => `${sentenceOf(text, effect)}.`).join(' ');
}
