import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { bookOf } from './book';
import type { Entry } from './entry';
import { matches } from './search';

/** A chapter's entries or, given a query, all that match it, with those that it names first. */
export function useEntries(chapterId: string, query: string): Entry[] {
  const book = bookOf(useCatalogue(), useText());
  if (query === '') return book.chapter(chapterId);
  const found = book
    .index()
    .filter(({ words }) => matches(words, query))
    .map(({ entry }) => entry);
  const named = found.filter(({ name }) => matches(name, query));
  const shortestFirst = named.toSorted((a, b) => a.name.length - b.name.length);
  return [...new Set([...shortestFirst, ...found])];
}
