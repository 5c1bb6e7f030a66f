import { faceOf } from '../../rules/cards/card';
import { TURN_ENERGY, type PileCard } from '../../rules/cards/piles';
import { canAfford } from '../../rules/cards/playCard';
import { needsTarget } from '../../rules/duel/duel';
import { createHost } from '../../rules/duel/host';
import { intentsOf, liveTextOf, type Intent } from '../../rules/duel/previews';
import { livingFoes, type Duel } from '../../rules/duel/state';
import type { DuelScene, SceneHandCard } from '../../scene/duel';
import { describePowers } from '../printed';

export interface HandCard extends SceneHandCard {
  readonly card: PileCard;
  readonly needsTarget: boolean;
}

/** A duel's scene, with what only its player needs. */
export interface DuelView extends DuelScene {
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
    hero: { ...hero, powers: describePowers(hero.powers) },
    foes: foes.map((foe) => ({ ...foe, powers: describePowers(foe.powers) })),
    relics,
    intents: result ? [] : intents,
    energy: piles.energy,
    turnEnergy: TURN_ENERGY + extraEnergy,
    hand: piles.hand.map((card) => handCardOf(duel, card)),
    drawPile: piles.draw,
    discards: [...piles.discard, ...piles.spent],
  };
}
