/** Past these many letters, a name or a text is set smaller. A Hangul syllable counts as two. */
const LONG_NAME = 12;
const LONG_TEXT = 52;
/** Up to these many, a text is set larger. */
const SHORT_TEXT = 22;

function widthOf(words: string): number {
  return words.length + (words.match(/\p{Script=Hangul}/gu)?.length ?? 0);
}

export function isLongName(name: string): boolean {
  return widthOf(name) > LONG_NAME;
}

export function lengthOf(rules: string): 'short' | 'usual' | 'long' {
  const width = widthOf(rules);
  if (width <= SHORT_TEXT) return 'short';
  return width > LONG_TEXT ? 'long' : 'usual';
}
