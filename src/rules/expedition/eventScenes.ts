import { phrase, type Phrase } from '../core/phrase';
import { drawWeighted, pickWeighted } from '../core/random';
import { lookup } from '../core/table';
import type { CommandRules } from './commandRule';
import type { ExpeditionRefusal } from './commands';
import type { EventChoice, EventDef, EventEffect, ExpeditionCatalogue } from './definitions';
import { ruleOfEffect } from './eventEffects';
import { hasRoom } from './party';
import { chapterOf, localGold, nodeStream, pendingOf, required } from './position';
import type { Expedition, Visit } from './state';
import { closeVisit, pay } from './visit';

/** A choice's costs and odds, as the player is shown them. */
export interface ChoiceTerms {
  readonly id: string;
  readonly cost: number;
  readonly refusal: ExpeditionRefusal | null;
  readonly outcomes: readonly {
    readonly id: string;
    readonly chance: number;
    readonly effects: readonly { readonly text: Phrase; readonly isLoss: boolean }[];
  }[];
}

/** The way out of any event whose own choices are all refused. */
export const WALK_ON: EventChoice = {
  id: 'walk_on',
  cost: 0,
  outcomes: [{ id: 'walked_on', chance: 100, effects: [] }],
};

function effectsOf(choice: EventChoice): EventEffect[] {
  return choice.outcomes.flatMap((outcome) => outcome.effects);
}

/**
 * Opens an event of this land that the run has not seen, or else a treasure. The node ranks them
 * all, so what was met elsewhere changes this one only by having been the same.
 */
export function openEvent(catalogue: ExpeditionCatalogue, draft: Expedition, visit: Visit): void {
  const run = draft.run_state;
  const here = chapterOf(catalogue, draft).land;
  const all = Object.values(catalogue.events).filter(({ land = here }) => land === here);
  const recruits = (event: EventDef): boolean =>
    event.choices.flatMap(effectsOf).some((effect) => effect.kind === 'recruit');
  const canHappen = (event: EventDef): boolean =>
    !run.seen_events.includes(event.id) && (hasRoom(draft) || !recruits(event));
  const ranked = drawWeighted(nodeStream(draft, 'event'), all, all.length, ({ weight }) => weight);
  const event = ranked.find(canHappen);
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
  if (localGold(catalogue, expedition, choice.cost) > expedition.run_state.gold) {
    return 'notEnoughGold';
  }
  const refusals = effectsOf(choice).map((effect) =>
    ruleOfEffect(effect).refusal?.(expedition, catalogue),
  );
  return refusals.find(Boolean) ?? whyUseless(catalogue, expedition, choice);
}

function pendingChoices(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
): readonly EventChoice[] {
  const { choices } = lookup(catalogue.events, pendingOf(expedition, 'event').event_id);
  const isDeadEnd = choices.every((choice) => choiceRefusal(catalogue, expedition, choice));
  return isDeadEnd ? [...choices, WALK_ON] : choices;
}

export function choicesOf(catalogue: ExpeditionCatalogue, expedition: Expedition): ChoiceTerms[] {
  function termsOf(effects: readonly EventEffect[]): ChoiceTerms['outcomes'][number]['effects'] {
    if (effects.length === 0) return [{ text: phrase('eventEffects.nothing'), isLoss: false }];
    return effects.map((effect) => ({
      text: ruleOfEffect(effect).describe(effect, { catalogue, expedition }),
      isLoss: ruleOfEffect(effect).isLoss?.(effect) ?? false,
    }));
  }
  return pendingChoices(catalogue, expedition).map((choice) => ({
    id: choice.id,
    cost: localGold(catalogue, expedition, choice.cost),
    refusal: choiceRefusal(catalogue, expedition, choice),
    outcomes: choice.outcomes.map((outcome) => ({ ...outcome, effects: termsOf(outcome.effects) })),
  }));
}

export const EVENT_RULES: CommandRules<'chooseEvent'> = {
  chooseEvent: {
    during: ['event'],
    refusal(catalogue, expedition, { choiceId }) {
      const choice = pendingChoices(catalogue, expedition).find(({ id }) => id === choiceId);
      return choice ? choiceRefusal(catalogue, expedition, choice) : 'noSuchChoice';
    },
    apply(catalogue, draft, { choiceId }, events) {
      const { visit, event_id } = pendingOf(draft, 'event');
      const choice = required(
        pendingChoices(catalogue, draft).find(({ id }) => id === choiceId),
        'choice',
      );
      const random = nodeStream(draft, `choice ${choiceId}`);
      const outcome = pickWeighted(random, choice.outcomes, ({ chance }) => chance);
      visit.scene = { event_id, choice_id: choiceId, outcome_id: outcome.id };
      pay(draft, visit, localGold(catalogue, draft, choice.cost));
      for (const effect of outcome.effects) {
        ruleOfEffect(effect).apply(effect, { catalogue, expedition: draft, visit, random });
      }
      const isOver = draft.run_state.pending.kind === 'event';
      if (isOver) closeVisit(catalogue, draft, visit, events);
    },
  },
};
