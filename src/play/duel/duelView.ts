import { faceOf } from '../../rules/cards/card';
import { TURN_ENERGY, type PileCard } from '../../rules/cards/piles';
import { canAfford } from '../../rules/cards/playCard';
import type { Phrase } from '../../rules/core/phrase';
import type { Combatant } from '../../rules/effects/combatant';
import { needsTarget } from '../../rules/duel/duel';
import { createHost } from '../../rules/duel/host';
import { intentsOf, liveTextOf, type Intent } from '../../rules/duel/previews';
import { livingFoes, type Duel, type DuelResult, type Foe } from '../../rules/duel/state';

export interface HandCard {
  readonly card: PileCard;
  readonly affordable: boolean;
  readonly needsTarget: boolean;
  /** Its text against each living enemy, by that enemy's id. */
  readonly textAt: Readonly<Record<number, readonly Phrase[]>>;
}

/** A copy of a duel at one moment, which later commands never change. */
export interface DuelView {
  readonly turn: number;
  readonly result: DuelResult | null;
  readonly hero: Readonly<Combatant>;
  readonly foes: readonly Readonly<Foe>[];
  /** Of the enemies that have still to act. */
  readonly intents: readonly Intent[];
  readonly relics: readonly string[];
  readonly energy: number;
  readonly turnEnergy: number;
  readonly hand: readonly HandCard[];
  readonly drawPile: readonly PileCard[];
  readonly discards: readonly PileCard[];
}

function handCardOf(duel: Duel, card: PileCard): HandCard {
  const face = faceOf(duel.catalogue.cards, card);
  const texts = livingFoes(duel.state).map(({ id }) => [id, liveTextOf(duel, card, id)] as const);
  return {
    card,
    affordable: canAfford(duel.state.piles, face),
    needsTarget: needsTarget(face),
    textAt: Object.fromEntries(texts),
  };
}

export function viewOf(duel: Duel, intents: readonly Intent[] = intentsOf(duel)): DuelView {
  const state = structuredClone(duel.state);
  const { turn, result, hero, foes, relics, piles } = state;
  const extraEnergy = createHost(duel.catalogue, state).modifiersOf(hero).energy ?? 0;
  return {
    turn,
    result,
    hero,
    foes,
    relics,
    intents: result ? [] : intents,
    energy: piles.energy,
    turnEnergy: TURN_ENERGY + extraEnergy,
    hand: piles.hand.map((card) => handCardOf(duel, card)),
    drawPile: piles.draw,
    discards: [...piles.discard, ...piles.spent],
  };
}
