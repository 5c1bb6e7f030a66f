import type { Catalogue } from '../../rules/catalogue';
import { paragraphOf } from '../../text/sentences';
import type { Translator } from '../../text/translator';
import { cardNameOf, printedTextOf } from '../cards/wording';
import { passagesOf, type Entry } from './entry';

/** Players type a straight apostrophe where the text has a curly one. */
function plain(words: string): string {
  return words.toLowerCase().replaceAll('’', "'");
}

/** Everything on an entry's page, and the language's other way of typing its name. */
export function searchTextOf(catalogue: Catalogue, text: Translator, entry: Entry): string {
  const { name, group, tags, description, cards = [] } = entry;
  const words = [
    name,
    text.searchAlias(name),
    group,
    ...tags,
    description,
    ...cards.flatMap(({ card }) => [
      cardNameOf(text, card),
      paragraphOf(text, printedTextOf(catalogue, card)),
    ]),
    ...passagesOf(entry).flatMap(({ heading, effects }) => [heading, paragraphOf(text, effects)]),
  ];
  return plain(words.join('\n'));
}

export function matches(words: string, query: string): boolean {
  const searched = plain(words);
  return plain(query)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
