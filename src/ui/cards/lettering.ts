import type { Phrase } from '../../rules/core/phrase';
import { briefsOf, sentencesOf } from '../../text/sentences';
import type { Translator } from '../../text/translator';
import { widthOf } from '../../text/widthOf';

/** Past these many letters, a name or a text is set smaller. */
const LONG_NAME = 12;
const LONG_TEXT = 56;
/** Up to these many, a text is set larger. */
const SHORT_TEXT = 22;
/** Past these many, sentences would leave a small card no picture. */
const MOST_ON_A_SMALL_CARD = 72;
/** Leaves room for a full stop, which cannot go to the next line alone. */
const SMALL_CARD_LINE = 13;
const FULL_CARD_LINE = 25;
const MOST_AIRY_LINES = 4;

export function isLongName(name: string): boolean {
  return widthOf(name) > LONG_NAME;
}

export function fitsOneLine(words: string): boolean {
  return widthOf(words) <= SMALL_CARD_LINE;
}

export function lengthOf(rules: string): 'short' | 'usual' | 'long' {
  const width = widthOf(rules);
  if (width <= SHORT_TEXT) return 'short';
  return width > LONG_TEXT ? 'long' : 'usual';
}

/** Whether a full card has room to keep each sentence from sharing a line with part of another. */
export function isAiry(sentences: readonly string[]): boolean {
  const lines = sentences.map((sentence) => Math.ceil(widthOf(sentence) / FULL_CARD_LINE));
  return lines.reduce((sum, count) => sum + count, 0) <= MOST_AIRY_LINES;
}

/** A small card's rules: sentences if there is room, and otherwise the short words. */
export function rulesThatFit(text: Translator, effects: readonly Phrase[]): string[] {
  const sentences = sentencesOf(text, effects);
  return widthOf(sentences.join(' ')) > MOST_ON_A_SMALL_CARD ? briefsOf(text, effects) : sentences;
}
