import type { Catalogue } from '../rules/catalogue';
import { LANGUAGES } from '../text/language';
import { loadTranslator } from '../text/translator';
import { repeatedIds } from './contentIds';
import { missingDrawings } from './drawings';
import { unfitFields } from './fields';
import { fieldOperationsInDuels, unansweredMutations } from './fitness';
import { unfitPictures } from './pictures';
import { danglingIds, unreachableContent } from './references';
import { twins } from './twins';
import { missingWords } from './words';

/** Every mistake in a catalogue that the compiler cannot see, one line for each. */
export async function checkContent(catalogue: Catalogue): Promise<string[]> {
  const translators = await Promise.all(LANGUAGES.map((language) => loadTranslator(language)));
  return [
    ...repeatedIds(catalogue),
    ...danglingIds(catalogue),
    ...unreachableContent(catalogue),
    ...fieldOperationsInDuels(catalogue),
    ...unansweredMutations(catalogue),
    ...unfitFields(catalogue),
    ...twins(catalogue),
    ...unfitPictures(catalogue),
    ...missingDrawings(catalogue),
    ...translators.flatMap((text) => missingWords(catalogue, text)),
  ];
}
