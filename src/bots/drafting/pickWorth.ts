import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { Pick } from '../../rules/battle/events';
import { faceOf, plainCard } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { playWorth, worthPerTurn } from './effectWorth';
import { companyOf, type Company, type Holdings } from './company';

/** How many turns of a relic weigh as much as one more copy of a card. */
const RELIC_TURNS = 1.6;
/** Each copy that the deck already has makes another worth this share. */
const NEXT_COPY = 0.8;

function worthOfHeld({ deck, perks }: Holdings, company: Company): number {
  const triggered = sumOf(perks, ({ triggers }) => worthPerTurn({ triggers }, company));
  return sumOf(deck, (face) => playWorth(face, company)) + RELIC_TURNS * triggered;
}

/**
 * Drafts toward a build: a card or relic is worth what it does for this party, plus what it adds to
 * everything already held, as poison does to whatever feeds on it.
 */
export function pickAppraiser(
  catalogue: BattleCatalogue,
  holdings: Holdings,
): (pick: Pick) => number {
  let before: number | undefined;
  function addedBy(company: Company): number {
    before ??= worthOfHeld(holdings, companyOf(holdings));
    return worthOfHeld(holdings, company) - before;
  }
  return (pick) => {
    if (pick.kind === 'relic') {
      const { perks } = lookup(catalogue.relics, pick.relic_id);
      const company = companyOf({ ...holdings, perks: [...holdings.perks, perks] });
      return RELIC_TURNS * worthPerTurn(perks, company) + addedBy(company);
    }
    const face = faceOf(catalogue.cards, plainCard(pick.card_id));
    const company = companyOf({ ...holdings, deck: [...holdings.deck, face] });
    const copies = holdings.deck.filter(({ id }) => id === face.id);
    return copies.reduce((worth) => worth * NEXT_COPY, playWorth(face, company)) + addedBy(company);
  };
}
