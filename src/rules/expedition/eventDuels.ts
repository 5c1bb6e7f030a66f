import { plainCard } from '../cards/card';
import { clamp } from '../core/geometry';
import { hashOf } from '../core/hash';
import { percentOf } from '../core/numbers';
import { lookup } from '../core/table';
import type { DuelSetup } from '../duel/definitions';
import { applyRuleSetToDuel, inForce } from '../run/ruleSet';
import type { CommandRules } from './commandRule';
import type { ExpeditionCatalogue } from './definitions';
import type { EventChoice } from './eventDefinitions';
import { playOut } from './eventScenes';
import { heroOf, sparesFor } from './party';
import { currentNode, nodeStream, pendingOf, required } from './position';
import type { Expedition, PendingOf } from './state';
import { grant } from './visit';
import { withProgress } from '../cards/forging';
import { SHADE } from './legends/definitions';
import { findEvent, shadeOf } from './legends/shade';
import { rivalOf } from './legends/shadeDeck';
import { lookOf } from '../heroes/look';

export function duelChoiceOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  { event_id, choice_id }: PendingOf<'event_duel'>,
): EventChoice | undefined {
  return findEvent(catalogue, expedition, event_id)?.choices.find(
    ({ id, duel }) => id === choice_id && duel,
  );
}

/** The hero fights on its class's scale of HP, as wounded as it is on the road. */
export function eventDuelSetupOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): DuelSetup {
  const run = expedition.run_state;
  const pending = pendingOf(expedition, 'event_duel');
  const duel = required(duelChoiceOf(catalogue, expedition, pending)?.duel, 'duel');
  const hero = heroOf(expedition, pending.hero_id);
  const { hero_id, class_id, deck, traits } = hero;
  const { startingHp } = lookup(catalogue.classes, class_id);
  const { duelGrowth } = catalogue.expeditionTuning.events;
  const growth = required(duelGrowth[run.chapter_index] ?? duelGrowth.at(-1), 'growth');
  const { handicap, turnLimit, isUnaided, foeScale } = duel;
  const shade = duel.encounterId === SHADE && shadeOf(expedition);
  const wounds = handicap ? Array<string>(handicap.count).fill(handicap.cardId) : [];
  return applyRuleSetToDuel(inForce(catalogue, 'expedition', run), catalogue.duelDifficultyTuning, {
    seed: hashOf([run.seed, 'event', run.chapter_index, currentNode(expedition).node_id, hero_id]),
    hero: { ...lookOf(hero), name: hero.hero_display_name, traits },
    hp: Math.max(1, Math.ceil((startingHp * hero.current_health) / hero.max_health)),
    maxHp: startingHp,
    deck: [...deck, ...sparesFor(catalogue, class_id, deck), ...wounds.map(plainCard)],
    ownCards: deck.length,
    relics: isUnaided ? [] : run.relics,
    potions: isUnaided ? [] : run.potions,
    encounterId: duel.encounterId,
    foeScale: { hp: percentOf(foeScale.hp, growth), damage: percentOf(foeScale.damage, growth) },
    ...(turnLimit && { turnLimit }),
    ...(shade && { rival: rivalOf(catalogue, expedition, shade) }),
  });
}

export const EVENT_DUEL_RULES: CommandRules<'finishEventDuel'> = {
  finishEventDuel: {
    during: ['event_duel'],
    apply(catalogue, draft, { summary }, events) {
      const pending = pendingOf(draft, 'event_duel');
      const { visit, event_id, hero_id } = pending;
      const choice = required(duelChoiceOf(catalogue, draft, pending), 'duel');
      const hero = heroOf(draft, hero_id);
      const { hp, maxHp } = eventDuelSetupOf(catalogue, draft);
      const change = Math.round(((summary.hp - hp) * hero.max_health) / maxHp);
      hero.current_health = clamp(hero.current_health + change, 1, hero.max_health);
      if (!choice.duel?.isUnaided) draft.run_state.potions = [...summary.potions];
      hero.deck = withProgress(catalogue.cards, hero.deck, summary.forging);
      for (const card_id of summary.curses ?? []) {
        grant(catalogue, draft, visit, { kind: 'card', card_id, hero_id });
      }
      const outcome = required(choice.outcomes[summary.won ? 0 : 1], 'outcome');
      const random = nodeStream(draft, `choice ${choice.id}`);
      const happening = { catalogue, expedition: draft, visit, random, hero };
      playOut(happening, { event_id, choice_id: choice.id }, outcome, events);
    },
  },
};
