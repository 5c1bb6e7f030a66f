import type { Phrase } from '../rules/core/phrase';
import { clauseOf, gistOf, isStatLine } from './clauses';
import { roundedDown } from './roundedDown';
import type { Translator } from './translator';

function finished(words: string, effect: Phrase): string {
  const isClosed = isStatLine(effect) || /[.!?]$/.test(words);
  return words.charAt(0).toUpperCase() + words.slice(1) + (isClosed ? '' : '.');
}

export function sentenceOf(text: Translator, effect: Phrase): string {
  return finished(clauseOf(text, roundedDown(effect)), effect);
}

/** A sentence for each effect. A condition that repeats the effect before it gives "more". */
export function sentencesOf(text: Translator, effects: readonly Phrase[]): string[] {
  return effects.map((effect, index) => {
    const before = effects[index - 1];
    const isMore =
      effect.key.startsWith('if.') &&
      before !== undefined &&
      !before.key.startsWith('if.') &&
      gistOf(before) === gistOf(effect);
    return finished(clauseOf(text, roundedDown(effect), { isMore }), effect);
  });
}

export function paragraphOf(text: Translator, effects: readonly Phrase[]): string {
  return sentencesOf(text, effects)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ');
}

/** The same without its verbs, where room is short: "6 damage. 2 weak." */
export function briefsOf(text: Translator, effects: readonly Phrase[]): string[] {
  return effects.map((effect) => finished(text.phrase(roundedDown(effect)), effect));
}
