// Pieces that are well typed but would not work where they are used.
import { valuesAt } from '../content/valuesAt';
import type { Catalogue } from '../rules/catalogue';
import { isTactic } from '../rules/effects/conditions';
import { SHARED_OPERATIONS } from '../rules/effects/sharedOperations';

const { values } = Object;

/** Class and job cards, duel relics and enemies' duel forms run where there is no field. */
export function fieldOperationsInDuels(catalogue: Catalogue): string[] {
  const { cards, relics, potions, duelFoes, traits, scars } = catalogue;
  const inDuels = {
    cards: values(cards).filter(({ kind, partner }) => !isTactic(kind) && !partner),
    relics: values(relics).filter(({ worksInDuels }) => worksInDuels),
    traits: values(traits).map(({ id, duelPerks }) => ({ id, duelPerks })),
    scars: values(scars).filter(({ worksInDuels }) => worksInDuels),
    potions: values(potions).map(({ id, effects }) => ({ id, effects })),
    duelFoes: values(duelFoes),
  };
  return Object.entries(inDuels).flatMap(([table, pieces]) =>
    pieces.flatMap((piece) =>
      [...new Set(valuesAt(piece, 'op'))]
        .filter((op) => !(op in SHARED_OPERATIONS) && !(table === 'duelFoes' && op === 'summon'))
        .map((op) => `${table}/${piece.id} uses ${op}, which a duel cannot run`),
    ),
  );
}

/** Each mutation is answered by a tactic that answers no other. */
export function unansweredMutations({ cards, mutations }: Catalogue): string[] {
  const answers = values(mutations).map(({ answer }) => answer);
  return values(mutations)
    .filter(({ answer }, index) => cards[answer]?.owner !== null || answers.indexOf(answer) < index)
    .map(({ id }) => `mutations/${id} has no tactic of its own for an answer`);
}
