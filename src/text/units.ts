const FIGURE_AND_UNIT = /(\d) (s|min|seconds?|minutes?|tiles?|times|×)(?!\p{L})/gu;

/** So that no line breaks between a figure and its unit. */
export function withUnitsKept(words: string): string {
  return words.replace(FIGURE_AND_UNIT, '$1\u00a0$2');
}
