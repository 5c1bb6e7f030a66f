import type { Catalogue } from '../../rules/catalogue';
import type { Translator } from '../../text/translator';
import { CHAPTERS } from './chapters';
import type { Entry } from './entry';
import { searchTextOf } from './search';

interface IndexedEntry {
  /** Grouped under its chapter. */
  readonly entry: Entry;
  readonly words: string;
}

/** The Codex in one language. Each part is worded when it is first asked for. */
interface Book {
  readonly catalogue: Catalogue;
  readonly chapter: (id: string) => Entry[];
  readonly index: () => IndexedEntry[];
}

function createBook(catalogue: Catalogue, text: Translator): Book {
  const chapters = new Map<string, Entry[]>();
  let index: IndexedEntry[] | undefined;

  function chapter(id: string): Entry[] {
    const entries =
      chapters.get(id) ?? CHAPTERS.find((each) => each.id === id)?.entriesOf(catalogue, text) ?? [];
    chapters.set(id, entries);
    return entries;
  }

  function indexed(id: (typeof CHAPTERS)[number]['id']): IndexedEntry[] {
    return chapter(id).map((entry) => ({
      entry: { ...entry, group: text.t(`codex.chapter.${id}`) },
      words: searchTextOf(catalogue, text, entry),
    }));
  }

  return { catalogue, chapter, index: () => (index ??= CHAPTERS.flatMap(({ id }) => indexed(id))) };
}

/** Wording every entry is slow enough to feel, so a book outlasts the search and the visit. */
const books = new WeakMap<Translator, Book>();

export function bookOf(catalogue: Catalogue, text: Translator): Book {
  const kept = books.get(text);
  const book = kept?.catalogue === catalogue ? kept : createBook(catalogue, text);
  books.set(text, book);
  return book;
}
