import type { Translator } from '../../text/translator';

/** A stretch of a sentence. One with a colour is a keyword or a measure, with its number. */
export interface Stretch {
  words: string;
  colour?: string;
}

/** Dark enough for a card's paper. */
const COLOURS: Readonly<Record<string, string>> = {
  damage: '#c4241a',
  direct: '#c4241a',
  wounded: '#a8324e',
  block: '#1659b8',
  hp: '#1d741c',
  energy: '#7a2fc4',
  card: '#7a2fc4',
  gold: '#8f5a00',
  poison: '#1d741c',
  burn: '#b54a00',
  strength: '#b54a00',
  grit: '#b54a00',
  thorns: '#4a7000',
  mending: '#1d741c',
  frost: '#0a6d9c',
  frozen: '#0a6d9c',
  dodge: '#08736e',
  poise: '#08736e',
  focus: '#8f5a00',
  zeal: '#8f5a00',
  vulnerable: '#b81d78',
};
const OTHER_KEYWORD = '#7a2fc4';

/** These are marked only beside a number. */
const MEASURES = ['damage', 'energy', 'hp', 'card', 'gold'] as const;

const FIGURE = String.raw`\d+(?:\.\d+)?`;
const NUMBER = `[+−-]?(?:${FIGURE}(?:–${FIGURE})?|X)%?`;

/** The number comes before the word. */
function englishPattern(word: string, needsNumber: boolean): string {
  const numbered = `(?:${NUMBER} (?:direct |physical |blast |magic )?)`;
  return String.raw`${numbered}${needsNumber ? '' : '?'}\b${word}(?:s|ed|ing)?\b`;
}

/** The number comes after the word, past a particle. */
function koreanPattern(word: string, needsNumber: boolean): string {
  const start = String.raw`(?<!\p{L})(?:(?:물리|마법|폭발|고정) )?`;
  const numbered = String.raw`[을를이가]? ${NUMBER}(?![\d당])장?`;
  const wordEnd = String.raw`(?=[을를이가은는과와의만도]|\P{L}|$)`;
  return `${start}${word}(?:${needsNumber ? numbered : `${numbered}|${wordEnd}`})`;
}

function patternOf(word: string, needsNumber: boolean): string {
  const isKorean = /\p{Script=Hangul}/u.test(word);
  return isKorean ? koreanPattern(word, needsNumber) : englishPattern(word, needsNumber);
}

/** Cuts a sentence at each of these keywords, and at each measure that has a number. */
export function stretchesOf(
  text: Translator,
  sentence: string,
  keywords: readonly string[],
): Stretch[] {
  const marks = [
    ...keywords.map((id) => ({ id, pattern: patternOf(text.name('keyword', id), false) })),
    ...MEASURES.map((id) => ({ id, pattern: patternOf(text.t(`say.term.${id}`), true) })),
  ];
  const anyMark = new RegExp(marks.map(({ pattern }) => `(${pattern})`).join('|'), 'giu');
  const stretches: Stretch[] = [];
  let end = 0;
  for (const match of sentence.matchAll(anyMark)) {
    const mark = marks.find((_, index) => match[index + 1] !== undefined);
    stretches.push(
      { words: sentence.slice(end, match.index) },
      { words: match[0], colour: COLOURS[mark?.id ?? ''] ?? OTHER_KEYWORD },
    );
    end = match.index + match[0].length;
  }
  return [...stretches, { words: sentence.slice(end) }].filter(({ words }) => words !== '');
}
