import type { DareDef, DareNeed, DareOffer } from '../battle/dares/definitions';
import { faceOf, type CardFace } from '../cards/card';
import { percentOf } from '../core/numbers';
import { pickWeighted, streamOf } from '../core/random';
import { lookup } from '../core/table';
import { kindAt } from './battleKinds';
import type { ExpeditionCatalogue } from './definitions';
import { drawCards, drawRelics } from './loot';
import { standingHeroes } from './party';
import { isBeforeFirstWin } from './position';
import { ruleOnRoad } from './roadRules';
import type { Expedition, Visit, WorldNodeData } from './state';
import { termOnRoad } from './sworn';
import { grant } from './visit';
import { moduleCardsOf } from './wagonModules';

/** How much likelier a dare that belongs to one kind of battle is there. */
const OWN_KIND_WEIGHT = 4;

/** So many cards are drawn, and the first that is not common is the prize. */
const CARDS_SIFTED = 6;

function playableCards(catalogue: ExpeditionCatalogue, expedition: Expedition): CardFace[] {
  const cards = [
    ...standingHeroes(expedition).flatMap(({ deck }) => deck),
    ...expedition.run_state.party_state.tactics,
    ...moduleCardsOf(catalogue, expedition),
  ];
  return cards.map((card) => faceOf(catalogue.cards, card));
}

function isSweeping({ effects }: CardFace): boolean {
  return effects.some(
    (effect) =>
      (effect.op === 'attack' || effect.op === 'damage') &&
      (effect.to === 'aoe' || effect.to === 'splash'),
  );
}

function hasNeed(catalogue: ExpeditionCatalogue, expedition: Expedition, need: DareNeed): boolean {
  switch (need) {
    case 'company':
      return standingHeroes(expedition).length > 1;
    case 'sweepingCard':
      return playableCards(catalogue, expedition).some(isSweeping);
    case 'freeCards':
      return playableCards(catalogue, expedition).filter(({ cost }) => cost === 0).length > 2;
  }
}

/** Those that this party could do at a node. A run repeats none until it has to. */
function daresFor(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): DareDef[] {
  const kind = kindAt(catalogue, expedition, node);
  const possible = Object.values(catalogue.dares).filter(
    ({ kinds, needs }) =>
      (kinds?.includes(kind) ?? true) && (!needs || hasNeed(catalogue, expedition, needs)),
  );
  const fresh = possible.filter(({ id }) => !expedition.run_state.seen_dares.includes(id));
  return fresh.length > 0 ? fresh : possible;
}

/** A run's first battle has enough to take in without one. */
function hasDare(expedition: Expedition, node: WorldNodeData): boolean {
  return node.node_type === 'battle' && !isBeforeFirstWin(expedition);
}

/** The dare of an ordinary battle, for the party as it stands. A card stands in for a relic if none is left. */
export function dareAt(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  node: WorldNodeData,
): DareOffer | undefined {
  const dares = hasDare(expedition, node) ? daresFor(catalogue, expedition, node) : [];
  if (dares.length === 0) return undefined;
  const { seed, chapter_index } = expedition.run_state;
  const random = streamOf(seed, 'dare', chapter_index, node.node_id);
  const { id, pays } = pickWeighted(random, dares, ({ kinds }) =>
    kinds?.length === 1 ? OWN_KIND_WEIGHT : 1,
  );

  const relics = drawRelics(catalogue, expedition, random, pays === 'relic' ? 1 : 0);
  const cards = drawCards(catalogue, expedition, random, CARDS_SIFTED);
  const better = cards.filter(
    (pick) => pick.kind === 'card' && lookup(catalogue.cards, pick.card_id).rarity !== 'common',
  );
  const [prize] = [...relics, ...better, ...cards];
  return prize && { dareId: id, prize };
}

/** It never takes the wagon's last point. */
function payForfeit(catalogue: ExpeditionCatalogue, draft: Expedition): void {
  const wagon = draft.run_state.core_state;
  const forfeit = percentOf(wagon.max_health, termOnRoad(catalogue, draft, 'dareForfeit'));
  wagon.current_health = Math.max(1, wagon.current_health - forfeit);
}

/** Pays a dare that was won, besides the battle's one reward. */
export function settleDare(
  catalogue: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  { dareId, prize }: DareOffer,
  isWon: boolean,
): void {
  draft.run_state.seen_dares.push(dareId);
  visit.dare = { dare_id: dareId, won: isWon };
  if (!isWon) return payForfeit(catalogue, draft);
  const amount = ruleOnRoad(catalogue, draft, 'dareGold');
  if (amount > 0) grant(catalogue, draft, visit, { kind: 'gold', amount });
  grant(catalogue, draft, visit, prize);
}
