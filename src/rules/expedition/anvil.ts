import type { Pick } from '../battle/events';
import { callsForAnvil, putOff, readyWaysIn, withForged } from '../cards/forging';
import type { CommandRules } from './commandRule';
import type { ExpeditionCommand } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { deckOf, heroesOf, heroOf } from './party';
import { pendingOf, required } from './position';
import type { Expedition, Visit } from './state';

/** A victory's rewards, by way of the anvil if a card has become ready. */
export function openSpoils(
  { cards }: ExpeditionCatalogue,
  draft: Expedition,
  visit: Visit,
  picks: Pick[],
): void {
  const isCalled = heroesOf(draft).some(({ deck }) => callsForAnvil(cards, deck));
  draft.run_state.pending = { kind: isCalled ? 'anvil' : 'reward', visit, picks };
}

export function forgeCommands(
  { cards }: ExpeditionCatalogue,
  expedition: Expedition,
): ExpeditionCommand<'forgeCard'>[] {
  return heroesOf(expedition).flatMap(({ hero_id: heroId, deck }) =>
    readyWaysIn(cards, deck).map(
      ({ index, way: { into } }) =>
        ({ type: 'forgeCard', place: { heroId, index }, into }) as const,
    ),
  );
}

export const ANVIL_RULES: CommandRules<'forgeCard' | 'leaveAnvil'> = {
  forgeCard: {
    during: ['anvil', 'route'],
    refusal({ cards }, expedition, { place, into }) {
      const deck = deckOf(expedition, place.heroId);
      if (!deck?.[place.index]) return 'noSuchCard';
      return withForged(cards, deck, place.index, into) ? null : 'noSuchChoice';
    },
    apply({ cards }, draft, { place, into }) {
      const hero = heroOf(draft, required(place.heroId, 'hero'));
      hero.deck = required(withForged(cards, hero.deck, place.index, into), 'way');
      const { pending } = draft.run_state;
      if (pending.kind !== 'anvil') return;
      pending.visit.granted_rewards.push({ kind: 'card', card_id: into, hero_id: place.heroId });
    },
  },
  leaveAnvil: {
    during: ['anvil'],
    apply({ cards }, draft) {
      for (const hero of heroesOf(draft)) hero.deck = putOff(cards, hero.deck);
      draft.run_state.pending = { ...pendingOf(draft, 'anvil'), kind: 'reward' };
    },
  },
};
