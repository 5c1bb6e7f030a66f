import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { Pick } from '../../rules/battle/events';
import { faceOf, plainCard, type CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { forgePromiseOf } from '../worth/forgePromise';
import { companyOf, heldBy, type Company, type Holdings } from './company';
import { worthPerTurn } from './effectWorth';
import { playWorth } from './playWorth';

/** A card comes round once in a deck of this size for each turn that a relic acts. */
const CARDS_PER_TURN = 13;
/** Each copy that the deck already has makes another worth this share. */
const NEXT_COPY = 0.8;

/** How many turns of a relic weigh as much as one more card: the larger the deck, the more. */
function relicTurnsOf(deck: Holdings['deck']): number {
  return deck.length / CARDS_PER_TURN;
}

function worthOfHeld({ deck, perks }: Holdings, company: Company): number {
  const triggered = sumOf(perks, ({ triggers }) => worthPerTurn({ triggers }, company));
  return sumOf(deck, (face) => playWorth(face, company)) + relicTurnsOf(deck) * triggered;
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
      return relicTurnsOf(holdings.deck) * worthPerTurn(perks, company) + addedBy(company);
    }
    const face = faceOf(catalogue.cards, plainCard(pick.card_id));
    const company = companyOf({ ...holdings, deck: [...holdings.deck, face] });
    const copies = holdings.deck.filter(({ id }) => id === face.id);
    const owner = heldBy(company, holdings, pick.hero_id);
    const worthOf = (form: CardFace): number => playWorth(form, owner);
    const own = worthOf(face) + forgePromiseOf(catalogue.cards, face, worthOf);
    return copies.reduce((worth) => worth * NEXT_COPY, own) + addedBy(company);
  };
}
