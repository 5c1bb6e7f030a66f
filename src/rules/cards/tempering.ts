// Forging in a fight: counts the feats of each copy that the run will keep.
import type { Table } from '../core/table';
import type { Combatant } from '../effects/combatant';
import type { Cast, EffectHost } from '../effects/host';
import type { CardDef, DeckCard } from './card';
import { isFeatOfPlay, type Feat, type Progress } from './feats';
import { waysOf } from './forging';
import type { PileCard, Piles, Tempering } from './piles';

/** As much of a dealer as counting needs. */
interface Smith {
  readonly piles: Piles;
  readonly cards: Table<CardDef>;
  readonly killCounts?: number;
  readonly table?: { host(): EffectHost<Combatant> };
}

/** `dealt` are the cards that `deck` became in the piles, in the same order. */
export function openTempering(
  cards: Table<CardDef>,
  deck: readonly DeckCard[],
  dealt: readonly PileCard[],
): Tempering[] {
  return deck.flatMap(({ card_id, forging = {} }, index) => {
    const card = dealt[index];
    if (!card || waysOf(cards, card_id).length === 0) return [];
    return { id: card.id, card_id, ownerId: card.ownerId, progress: forging, guarded: [] };
  });
}

function temperingOf({ tempering }: Piles, id: number): Tempering | undefined {
  return tempering.find((each) => each.id === id);
}

function amend(piles: Piles, id: number, changes: Partial<Tempering>): void {
  piles.tempering = piles.tempering.map((each) =>
    each.id === id ? { ...each, ...changes } : each,
  );
}

/** Does nothing unless the copy has a way by this feat that is still open. */
export function countFeat({ piles, cards, table }: Smith, id: number, feat: Feat, times = 1): void {
  const copy = temperingOf(piles, id);
  const way = copy && waysOf(cards, copy.card_id).find((each) => each.feat === feat);
  if (!way || copy.progress[feat] === null) return;
  const before = copy.progress[feat] ?? 0;
  const value = Math.min(way.goal, before + times);
  if (value <= before) return;
  amend(piles, id, { progress: { ...copy.progress, [feat]: value } });
  table?.host().emit({ type: 'cardTempered', intoId: way.into, value });
}

/** The feats that playing this card is, asked before it changes anything. */
export function featsOfPlay(
  { piles, cards }: Smith,
  card: PileCard,
  host: EffectHost<Combatant>,
  cast: Cast<Combatant>,
  price: number,
): Feat[] {
  const occasion = { host, cast, energyLeft: piles.energy - price };
  const feats = waysOf(cards, card.card_id).map(({ feat }) => feat);
  return feats.filter((feat) => isFeatOfPlay(feat, occasion));
}

/** Once the card has resolved. */
export function countPlay(
  smith: Smith,
  { id, card_id }: PileCard,
  feats: readonly Feat[],
  { source, ally, reached, tally }: Cast<Combatant>,
): void {
  for (const feat of feats) countFeat(smith, id, feat);
  if (tally?.kills) countFeat(smith, id, 'kills', tally.kills * (smith.killCounts ?? 1));
  if (!waysOf(smith.cards, card_id).some(({ feat }) => feat === 'blocks')) return;
  const guarded = reached?.friends ?? [ally ?? source];
  amend(smith.piles, id, { guarded: guarded.map((unit) => unit.id) });
}

/** Block has taken the whole of a blow on this unit. Each play that guarded it counts that once. */
export function countBlockedBlow(smith: Smith, unitId: number): void {
  for (const { id, guarded } of smith.piles.tempering) {
    if (!guarded.includes(unitId)) continue;
    amend(smith.piles, id, { guarded: [] });
    countFeat(smith, id, 'blocks');
  }
}

export function dropGuards(piles: Piles): void {
  for (const { id, guarded } of piles.tempering) {
    if (guarded.length > 0) amend(piles, id, { guarded: [] });
  }
}

/** What `withProgress` takes, for the deck of one owner. */
export function progressOf({ tempering }: Piles, ownerId: number): Progress[] {
  return tempering.filter((each) => each.ownerId === ownerId).map(({ progress }) => progress);
}

/** Takes over what an owner's cards have done in a fight within this one. */
export function adoptProgress(piles: Piles, ownerId: number, progress: readonly Progress[]): void {
  const own = piles.tempering.filter((each) => each.ownerId === ownerId);
  own.forEach((copy, index) => {
    amend(piles, copy.id, { progress: progress[index] ?? copy.progress });
  });
}

/** For a card's face: its progress, unless it is a copy that ends with the fight. */
export function forgingOf(piles: Piles, { id }: PileCard): Pick<DeckCard, 'forging'> {
  const copy = temperingOf(piles, id);
  return copy ? { forging: copy.progress } : {};
}
