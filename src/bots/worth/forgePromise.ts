import type { CardDef, CardFace } from '../../rules/cards/card';
import { remembered } from '../../rules/core/remembered';
import type { Table } from '../../rules/core/table';

/** The share of a run for which a card that can be forged is held in its forged form. */
const FORGED_SHARE = 0.3;

const forgedFormsIn = remembered((cards: Table<CardDef>) => {
  const forms = new Map<string, CardDef[]>();
  for (const card of Object.values(cards)) {
    const from = card.forgedFrom?.cardId;
    if (from) forms.set(from, [...(forms.get(from) ?? []), card]);
  }
  return forms;
});

/** What a card gains from the best that it could be forged into, which its inspector shows. */
export function forgePromiseOf(
  cards: Table<CardDef>,
  face: CardFace,
  worthOf: (face: CardFace) => number,
): number {
  const forms = forgedFormsIn(cards).get(face.id);
  if (!forms) return 0;
  const gain = Math.max(...forms.map((form) => worthOf(form))) - worthOf(face);
  return FORGED_SHARE * Math.max(0, gain);
}
