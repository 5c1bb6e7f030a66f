import { phrase, type Phrase } from '../core/phrase';
import { drawWeighted, pickWeighted } from '../core/random';
import type { CommandRules } from './commandRule';
import type { ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { effectsOf, needsVolunteer, openersOf, volunteersFor, type Opener } from './eventCast';
import type { EventChoice, EventDef, EventEffect, EventOutcome } from './eventDefinitions';
import type { Happening } from './eventEffectRule';
import { ruleOfEffect } from './eventEffects';
import { dueSequel, isRemembered, recalledChoice } from './eventSequels';
import { dueShade, findEvent } from './legends/shade';
import { hasRoom, heroesOf, heroOf } from './party';
import { chapterOf, localGold, nodeStream, pendingOf, required } from './position';
import type { RunEvent } from './runEvents';
import type { Expedition, Scene, Visit } from './state';
import { closeVisit, pay } from './visit';

/** A choice's costs and odds, as the player is shown them. */
export interface ChoiceTerms extends Pick<EventChoice, 'duel' | 'keys'> {
  readonly id: string;
  readonly cost: number;
  readonly refusal: ExpeditionRefusal | null;
  readonly openers: readonly Opener[];
  /** The ids of those who could be put forward, if the choice needs someone. */
  readonly volunteers: readonly string[];
  readonly outcomes: readonly {
    readonly id: string;
    readonly chance: number;
    readonly effects: readonly {
      readonly text: Phrase;
      readonly isLoss: boolean;
      readonly effect?: EventEffect;
    }[];
  }[];
}

/** The way out of any event whose own choices are all refused. */
export const WALK_ON: EventChoice = {
  id: 'walk_on',
  cost: 0,
  outcomes: [{ id: 'walked_on', chance: 100, effects: [] }],
};

/**
 * Opens a sequel or a shade that is due, an unseen event of this land, or else a treasure.
 * The node ranks them all, so another event changes this one only by having been the same.
 */
export function openEvent(catalogue: ExpeditionCatalogue, draft: Expedition, visit: Visit): void {
  const run = draft.run_state;
  const here = chapterOf(catalogue, draft).land;
  const all = Object.values(catalogue.events).filter(
    ({ land = here, sequelTo }) => land === here && !sequelTo,
  );
  const recruits = (event: EventDef): boolean =>
    event.choices.flatMap(effectsOf).some((effect) => effect.kind === 'recruit');
  const canHappen = (event: EventDef): boolean =>
    !run.seen_events.includes(event.id) && (hasRoom(draft) || !recruits(event));
  const ranked = drawWeighted(nodeStream(draft, 'event'), all, all.length, ({ weight }) => weight);
  const event =
    dueSequel(catalogue, draft, run.history.route.length) ??
    dueShade(catalogue, draft) ??
    ranked.find(canHappen);
  if (event) run.seen_events.push(event.id);
  run.pending = event ? { kind: 'event', visit, event_id: event.id } : { kind: 'item', visit };
}

/** Why none of the gains that a choice holds out would do the party any good. */
function whyUseless(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  choice: EventChoice,
): ExpeditionRefusal | null {
  const reasons = effectsOf(choice)
    .filter((effect) => !ruleOfEffect(effect).isLoss?.(effect))
    .map((gain) => ruleOfEffect(gain).whyUseless?.(gain, { catalogue, expedition }));
  return reasons.every(Boolean) ? (reasons.at(-1) ?? null) : null;
}

function choiceRefusal(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  choice: EventChoice,
): ExpeditionRefusal | null {
  if (choice.keys && openersOf(expedition, choice).length === 0) return 'lacksKey';
  if (needsVolunteer(choice) && volunteersFor(catalogue, expedition, choice).length === 0) {
    return 'nobodyFits';
  }
  if (localGold(catalogue, expedition, choice.cost) > expedition.run_state.gold) {
    return 'notEnoughGold';
  }
  const refusals = effectsOf(choice).map((effect) =>
    ruleOfEffect(effect).refusal?.(expedition, catalogue),
  );
  return refusals.find(Boolean) ?? whyUseless(catalogue, expedition, choice);
}

export function pendingChoices(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): readonly EventChoice[] {
  const event = required(
    findEvent(catalogue, expedition, pendingOf(expedition, 'event').event_id),
    'event',
  );
  const earlier = recalledChoice(expedition, event) ?? '';
  const choices = event.choices.filter(({ after }) => after?.includes(earlier) ?? true);
  const isDeadEnd = choices.every((choice) => choiceRefusal(catalogue, expedition, choice));
  return isDeadEnd ? [...choices, WALK_ON] : choices;
}

export function choicesOf(catalogue: ExpeditionCatalogue, expedition: Expedition): ChoiceTerms[] {
  function termsOf(effects: readonly EventEffect[]): ChoiceTerms['outcomes'][number]['effects'] {
    if (effects.length === 0) return [{ text: phrase('eventEffects.nothing'), isLoss: false }];
    return effects.map((effect) => ({
      text: ruleOfEffect(effect).describe(effect, { catalogue, expedition }),
      isLoss: ruleOfEffect(effect).isLoss?.(effect) ?? false,
      effect,
    }));
  }
  return pendingChoices(catalogue, expedition).map((choice) => ({
    id: choice.id,
    cost: localGold(catalogue, expedition, choice.cost),
    refusal: choiceRefusal(catalogue, expedition, choice),
    duel: choice.duel,
    keys: choice.keys,
    openers: openersOf(expedition, choice),
    volunteers: volunteersFor(catalogue, expedition, choice).map(({ hero_id }) => hero_id),
    outcomes: choice.outcomes.map((outcome) => ({ ...outcome, effects: termsOf(outcome.effects) })),
  }));
}

/** Carries out an outcome, and closes the node unless that has opened something else. */
export function playOut(
  happening: Happening,
  chosen: Omit<Scene, 'outcome_id'>,
  outcome: EventOutcome,
  events: RunEvent[],
): void {
  const { catalogue, expedition: draft, visit } = happening;
  const run = draft.run_state;
  visit.scene = { ...chosen, outcome_id: outcome.id };
  if (isRemembered(catalogue, visit.scene)) {
    run.event_memories.push({ ...chosen, step: run.history.route.length });
  }
  for (const effect of outcome.effects) ruleOfEffect(effect).apply(effect, happening);
  if (run.pending.kind !== 'recruit') closeVisit(catalogue, draft, visit, events);
}

export const EVENT_RULES: CommandRules<'chooseEvent'> = {
  chooseEvent: {
    during: ['event'],
    refusal(catalogue, expedition, { choiceId, heroId }) {
      const choice = pendingChoices(catalogue, expedition).find(({ id }) => id === choiceId);
      if (!choice) return 'noSuchChoice';
      const volunteers = volunteersFor(catalogue, expedition, choice);
      const canGo = heroId === undefined || volunteers.some(({ hero_id }) => hero_id === heroId);
      return choiceRefusal(catalogue, expedition, choice) ?? (canGo ? null : 'noSuchHero');
    },
    apply(catalogue, draft, { choiceId, heroId }, events) {
      const { visit, event_id } = pendingOf(draft, 'event');
      const choice = required(
        pendingChoices(catalogue, draft).find(({ id }) => id === choiceId),
        'choice',
      );
      const [first] = [...volunteersFor(catalogue, draft, choice), ...heroesOf(draft)];
      const hero = heroId === undefined ? required(first, 'hero') : heroOf(draft, heroId);
      const chosen = { event_id, choice_id: choiceId };
      pay(draft, visit, localGold(catalogue, draft, choice.cost));
      if (choice.duel) {
        draft.run_state.pending = { kind: 'event_duel', visit, ...chosen, hero_id: hero.hero_id };
        return;
      }
      const random = nodeStream(draft, `choice ${choiceId}`);
      const outcome = pickWeighted(random, choice.outcomes, ({ chance }) => chance);
      playOut({ catalogue, expedition: draft, visit, random, hero }, chosen, outcome, events);
    },
  },
};
