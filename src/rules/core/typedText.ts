/** For names and seeds, in characters. */
export const LONGEST_TEXT = 40;

export function isTooLong(text: string): boolean {
  return [...text].length > LONGEST_TEXT;
}
