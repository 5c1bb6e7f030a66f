import { faceOf } from '../../rules/cards/card';
import { TURN_ENERGY, type PileCard } from '../../rules/cards/piles';
import { canAfford } from '../../rules/cards/playCard';
import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import type { Combatant } from '../../rules/effects/combatant';
import { describeOperations, describePerks } from '../../rules/effects/describe';
import { ownersReader, type Reader } from '../../rules/effects/operationRule';
import { DUEL_WORDING } from '../../rules/effects/sharedOperations';
import { needsTarget } from '../../rules/duel/duel';
import { createHost } from '../../rules/duel/host';
import { intentsOf, liveTextOf, type Intent } from '../../rules/duel/previews';
import { livingFoes, type Duel } from '../../rules/duel/state';
import type { DuelScene, SceneHandCard } from '../../scene/duel';
import { choiceViewOf, type CardChoiceView } from '../cardChoice';
import { describePowers } from '../printed';
import { isPrimed } from '../../rules/cards/resourceUse';
import { potionIn, type Pockets } from '../../rules/potions/potion';
import { trickNotesOf } from '../../rules/duel/trickNotes';
import { forgingOf } from '../../rules/cards/tempering';

export interface HandCard extends SceneHandCard {
  readonly card: PileCard;
  readonly needsTarget: boolean;
}

/** A duel's scene, with what only its player needs. */
export interface DuelView extends DuelScene {
  readonly hand: readonly HandCard[];
  readonly potions: Pockets;
  /** Each pocket's text, with the hero's modifiers counted in. */
  readonly potionEffects: readonly (readonly Phrase[])[];
  readonly drawPile: readonly PileCard[];
  readonly discards: readonly PileCard[];
  readonly exhausted: readonly PileCard[];
  readonly choice: CardChoiceView | null;
}

function withForging({ state }: Duel, card: PileCard): PileCard {
  return { ...card, ...forgingOf(state.piles, card) };
}

function handCardOf(duel: Duel, card: PileCard): HandCard {
  const face = faceOf(duel.catalogue.cards, card);
  const texts = livingFoes(duel.state).map(({ id }) => [id, liveTextOf(duel, card, id)] as const);
  return {
    card: withForging(duel, card),
    affordable: canAfford(duel.state.piles, face),
    isPrimed: isPrimed(face, duel.state.hero),
    needsTarget: needsTarget(face),
    textAt: Object.fromEntries(texts),
  };
}

export function viewOf(duel: Duel, intents: readonly Intent[] = intentsOf(duel)): DuelView {
  const state = structuredClone(duel.state);
  const { turn, result, hero, foes, relics, piles } = state;
  const host = createHost(duel.catalogue, state);
  const extraEnergy = host.modifiersOf(hero).energy ?? 0;
  const readerOf = (unit: Combatant): Reader => ownersReader(DUEL_WORDING, host, unit);
  const relicText = (id: string): Phrase[] =>
    describePerks(lookup(duel.catalogue.relics, id).perks, readerOf(hero));
  return {
    turn,
    result,
    hero: {
      ...hero,
      resource: lookup(duel.catalogue.classes, state.classId).resource?.status,
      powers: describePowers(hero.powers, readerOf(hero)),
    },
    foes: foes.map((foe) => ({
      ...foe,
      rival: duel.setup.rival,
      tricks: trickNotesOf(host, foe),
      powers: describePowers(foe.powers, readerOf(foe)),
    })),
    relics,
    relicEffects: Object.fromEntries(relics.map((id) => [id, relicText(id)])),
    intents: result ? [] : intents,
    energy: piles.energy,
    turnEnergy: TURN_ENERGY + extraEnergy,
    hand: piles.hand.map((card) => handCardOf(duel, card)),
    potions: state.potions,
    potionEffects: state.potions.map((_, pocket) =>
      describeOperations(
        potionIn(duel.catalogue, state.potions, pocket)?.effects ?? [],
        readerOf(hero),
      ),
    ),
    drawPile: piles.draw.map((card) => withForging(duel, card)),
    exhausted: piles.exhausted,
    choice: piles.choice && choiceViewOf(piles.choice),
    discards: [...piles.discard, ...piles.spent].map((card) => withForging(duel, card)),
  };
}
