import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describePerks, printedReader } from '../../rules/effects/describe';
import type { HostName } from '../../rules/effects/operationRule';
import { DUEL_WORDING } from '../../rules/effects/sharedOperations';
import type { NotedDeed, RenownCatalogue } from '../../rules/heroes/renown';
import type { Translator } from '../../text/translator';
import { perksTextOf } from '../cards/wording';

/** Empty in a duel for a trait that does nothing there. */
export function traitTextOf(catalogue: RenownCatalogue, id: string, host: HostName): Phrase[] {
  const { perks, duelPerks = {} } = lookup(catalogue.traits, id);
  return host === 'duel'
    ? describePerks(duelPerks, printedReader(DUEL_WORDING))
    : perksTextOf(perks);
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
