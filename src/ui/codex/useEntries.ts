import { useMemo } from 'react';
import { useCatalogue } from '../kit/catalogue';
import { useText } from '../kit/services';
import { CHAPTERS } from './chapters';
import type { Entry } from './entry';
import { matches, searchTextOf } from './search';

/** A chapter's entries or, given a query, all that match it, with those that it names first. */
export function useEntries(chapterId: string, query: string): Entry[] {
  const catalogue = useCatalogue();
  const text = useText();
  const isSearching = query !== '';
  const chapter = useMemo(
    () => CHAPTERS.find(({ id }) => id === chapterId)?.entriesOf(catalogue, text) ?? [],
    [catalogue, chapterId, text],
  );
  const wholeBook = useMemo(() => {
    if (!isSearching) return [];
    return CHAPTERS.flatMap(({ id, entriesOf }) =>
      entriesOf(catalogue, text).map((entry) => ({
        entry: { ...entry, group: text.t(`codex.chapter.${id}`) },
        words: searchTextOf(catalogue, text, entry),
      })),
    );
  }, [catalogue, isSearching, text]);

  if (!isSearching) return chapter;
  const found = wholeBook.filter(({ words }) => matches(words, query)).map(({ entry }) => entry);
  const named = found.filter(({ name }) => matches(name, query));
  const shortestFirst = named.toSorted((a, b) => a.name.length - b.name.length);
  return [...new Set([...shortestFirst, ...found])];
}
