import { lookup } from '../../rules/core/table';
import type { RenownCatalogue } from '../../rules/heroes/renown';
import { USUAL_BUILD } from '../duel/build';
import { worthPerTurn as worthPerDuelTurn } from '../duel/cardWorth';
import type { Company } from './company';
import { worthPerTurn } from './effectWorth';

/** For a turn in the field, on one hero of the company. */
export function worthOfTrait({ traits }: RenownCatalogue, id: string, company: Company): number {
  return worthPerTurn(lookup(traits, id).perks, company, 1 / company.heroes);
}

export function worthOfTraitInDuels({ traits }: RenownCatalogue, id: string): number {
  return worthPerDuelTurn(lookup(traits, id).duelPerks ?? {}, USUAL_BUILD);
}
