import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describePerks, printedReader } from '../../rules/effects/describe';
import type { HostName, Reader } from '../../rules/effects/operationRule';
import { DUEL_WORDING } from '../../rules/effects/sharedOperations';
import type { NotedDeed, RenownCatalogue } from '../../rules/heroes/renown';
import type { Translator } from '../../text/translator';
import { perksTextOf } from '../cards/wording';

/**
 * Empty in a duel for a trait that does nothing there. In the field its amounts grow with card
 * power, so they are as printed only where no `bearer` is known.
 */
export function traitTextOf(
  catalogue: RenownCatalogue,
  id: string,
  host: HostName,
  bearer?: Reader,
): Phrase[] {
  const { perks, duelPerks = {} } = lookup(catalogue.traits, id);
  if (host === 'duel') return describePerks(duelPerks, printedReader(DUEL_WORDING));
  return bearer ? describePerks(perks, bearer) : perksTextOf(perks);
}

export function figureWordsOf(text: Translator, deedId: string, amount: number): string {
  return text.word('deed', deedId, 'figure', { amount });
}

export function goalWordsOf(text: Translator, deedId: string, goal: number): string {
  return text.word('deed', deedId, 'goal', { figure: figureWordsOf(text, deedId, goal) });
}

/** What a hero did, without its name. */
export function toldWordsOf(text: Translator, { deed_id, figure }: NotedDeed): string {
  return text.word('deed', deed_id, 'told', { figure: figureWordsOf(text, deed_id, figure) });
}
