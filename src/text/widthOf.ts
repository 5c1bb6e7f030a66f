/** In Latin letters, of which a Hangul syllable is about two across. */
export function widthOf(words: string): number {
  return words.length + (words.match(/\p{Script=Hangul}/gu)?.length ?? 0);
}
