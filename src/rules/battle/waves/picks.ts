import { fieldCardsOfferedTo, tacticCards } from '../../cards/card';
import { pickOne, pickSome, rollChance, shuffled, streamOf } from '../../core/random';
import { lookup } from '../../core/table';
import type { Battle } from '../battle';
import type { WaveDef } from '../definitions';
import { idOfPick, type Pick } from '../events';
import { partyBonus, standingHeroes } from '../party';

/** The mutations of a wave that a pick answers. */
export function mutationsAnswered(battle: Battle, wave: WaveDef, pick: Pick): string[] {
  const { mutations } = battle.catalogue;
  return wave.mutations.filter((id) => lookup(mutations, id).answer === idOfPick(pick));
}

function tactic(cardId: string): Pick {
  return { kind: 'card', card_id: cardId, hero_id: null };
}

function heroCards(battle: Battle): Pick[] {
  const party = standingHeroes(battle).map(({ hero }) => hero);
  return party.flatMap((hero) =>
    fieldCardsOfferedTo(battle.catalogue, hero, party).map((card): Pick => ({
      kind: 'card',
      card_id: card.id,
      hero_id: hero.hero_id,
    })),
  );
}

/** Stops time for a choice before a wave: its answer, a hero's card, maybe a relic, then anything. */
export function openPick(battle: Battle, waveIndex: number): void {
  const { catalogue, setup, state } = battle;
  const wave = setup.waves[waveIndex];
  if (!setup.cards || !wave) return;
  const random = streamOf(setup.seed, 'pick', waveIndex);
  const hasExtra = rollChance(random, partyBonus(battle, 'extraOfferChance'));
  const answers = wave.mutations.map((id) => tactic(lookup(catalogue.mutations, id).answer));
  const cards = heroCards(battle);
  const relics = setup.cards.relicPool
    .filter((id) => !state.relics.includes(id))
    .map((id): Pick => ({ kind: 'relic', relic_id: id }));
  const tactics = tacticCards(catalogue.cards).map((card) => tactic(card.id));

  const count =
    catalogue.battleTuning.pickOffers + battle.rule('extraPickOffers') + (hasExtra ? 1 : 0);
  const hasRelic = rollChance(random, catalogue.battleTuning.relicOfferChance);
  // A mutation's answer is offered even if it was just passed over.
  const isFresh = (pick: Pick): boolean => !state.lastOffered.includes(idOfPick(pick));
  const offers = [answers, cards.filter(isFresh), hasRelic ? relics.filter(isFresh) : []]
    .filter((pool) => pool.length > 0)
    .map((pool) => pickOne(random, pool));
  const others = [...cards, ...tactics]
    .filter(isFresh)
    .filter((pick) => offers.every((offer) => idOfPick(offer) !== idOfPick(pick)));
  offers.push(...pickSome(random, others, Math.max(0, count - offers.length)));
  state.lastOffered = offers.map(idOfPick);
  state.pick = { waveIndex, offers: shuffled(random, offers) };
  battle.emit({ type: 'pickOpened', offers: state.pick.offers });
}
