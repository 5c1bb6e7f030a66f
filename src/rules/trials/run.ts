import { canUpgrade, plainCard } from '../cards/card';
import { refuse } from '../core/outcome';
import { find, lookup } from '../core/table';
import type { DuelSummary } from '../duel/duel';
import { STANDARD_RULE_SET } from '../run/ruleSet';
import { runEnded, type RunEnded } from '../run/runEnded';
import type { RunOutcome } from '../run/runOutcome';
import type { TrialsRun, TrialsCatalogue, TrialsStep } from './definitions';
import { cardOffers, jobOffers, relicOffers, restHealing } from './ladder';

export type TrialsCommand =
  | { readonly type: 'finishDuel'; readonly summary: DuelSummary }
  | { readonly type: 'chooseJob'; readonly jobId: string }
  | { readonly type: 'takeCard'; readonly cardId: string }
  | { readonly type: 'skipCard' }
  | { readonly type: 'takeRelic'; readonly relicId: string }
  | { readonly type: 'heal' }
  /** Takes the place of `heal` at full HP. */
  | { readonly type: 'skipRest' }
  | { readonly type: 'upgradeCard' | 'removeCard'; readonly index: number };

export type TrialsRefusal = 'notNow' | 'notOffered' | 'noSuchCard' | 'fullyUpgraded' | 'fullHealth';

const ANSWERS: Readonly<Record<TrialsCommand['type'], TrialsStep>> = {
  finishDuel: 'duel',
  chooseJob: 'job',
  takeCard: 'card',
  skipCard: 'card',
  takeRelic: 'relic',
  heal: 'rest',
  skipRest: 'rest',
  upgradeCard: 'rest',
  removeCard: 'rest',
};

export function startRun(catalogue: TrialsCatalogue, seed: string, classId: string): TrialsRun {
  const { startingHp, startingDeck } = lookup(catalogue.classes, classId);
  return {
    seed,
    class_id: classId,
    job_id: null,
    hp: startingHp,
    max_hp: startingHp,
    deck: startingDeck.map(plainCard),
    relics: [],
    duels_won: 0,
    turns_taken: 0,
    pending: 'duel',
  };
}

/** A saved deck's known cards, made up from the starting deck if removed ones took every attack. */
function restoreDeck(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  classId: string,
): TrialsRun['deck'] {
  const known = run.deck.filter(({ card_id }) => find(catalogue.cards, card_id));
  const canAttack = known.some(({ card_id }) => lookup(catalogue.cards, card_id).kind === 'attack');
  if (canAttack || known.length === run.deck.length) return known;
  const { deck } = startRun(catalogue, run.seed, classId);
  return [...known, ...deck.slice(0, run.deck.length - known.length)];
}

/**
 * A saved run without whatever content has since been removed. The first class stands in for a
 * lost one, and a choice with nothing left to offer is passed over.
 */
export function restoreRun(catalogue: TrialsCatalogue, saved: TrialsRun): TrialsRun {
  const [standIn = ''] = Object.keys(catalogue.classes);
  const class_id = find(catalogue.classes, saved.class_id)?.id ?? standIn;
  const job = find(catalogue.jobs, saved.job_id ?? '');
  const run = {
    ...saved,
    class_id,
    job_id: job?.classId === class_id ? job.id : null,
    deck: restoreDeck(catalogue, saved, class_id),
    relics: saved.relics.filter((id) => find(catalogue.relics, id)),
  };
  return offersNothing(catalogue, run, run.pending)
    ? { ...run, pending: nextStep(catalogue, run) }
    : run;
}

export function isOver(run: TrialsRun): boolean {
  return run.pending === 'won' || run.pending === 'lost';
}

function offersNothing(catalogue: TrialsCatalogue, run: TrialsRun, step: TrialsStep): boolean {
  return step === 'relic' && relicOffers(catalogue, run).length === 0;
}

/** What follows `run.pending`, which has just been answered. */
function nextStep(catalogue: TrialsCatalogue, run: TrialsRun): TrialsStep {
  const { ladder } = catalogue.trialsTuning;
  if (run.duels_won >= ladder.length) return 'won';
  const spoils = ladder[run.duels_won - 1]?.spoils ?? [];
  const remaining = spoils.slice(spoils.indexOf(run.pending) + 1);
  return remaining.find((step) => !offersNothing(catalogue, run, step)) ?? 'duel';
}

/** The changes that a command makes, or why it makes none. */
function changesOf(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  command: TrialsCommand,
): Partial<TrialsRun> | TrialsRefusal {
  switch (command.type) {
    case 'finishDuel': {
      const { won, hp, turns } = command.summary;
      const after = { hp, turns_taken: run.turns_taken + turns };
      return won ? { ...after, duels_won: run.duels_won + 1 } : { ...after, pending: 'lost' };
    }
    case 'chooseJob': {
      const job = jobOffers(catalogue, run).find(({ id }) => id === command.jobId);
      if (!job) return 'notOffered';
      return { job_id: job.id, deck: [...run.deck, plainCard(job.signatureCard)] };
    }
    case 'takeCard': {
      const card = cardOffers(catalogue, run).find(({ card_id }) => card_id === command.cardId);
      return card ? { deck: [...run.deck, card] } : 'notOffered';
    }
    case 'skipCard':
      return {};
    case 'takeRelic':
      if (!relicOffers(catalogue, run).includes(command.relicId)) return 'notOffered';
      return { relics: [...run.relics, command.relicId] };
    case 'heal':
      return run.hp < run.max_hp ? { hp: run.hp + restHealing(catalogue, run) } : 'fullHealth';
    case 'skipRest':
      return run.hp < run.max_hp ? 'notOffered' : {};
    case 'upgradeCard': {
      const card = run.deck[command.index];
      if (!card) return 'noSuchCard';
      if (!canUpgrade(catalogue.cards, card)) return 'fullyUpgraded';
      return { deck: run.deck.with(command.index, { ...card, upgraded: true }) };
    }
    case 'removeCard':
      return run.deck[command.index]
        ? { deck: run.deck.toSpliced(command.index, 1) }
        : 'noSuchCard';
  }
}

/** Trials offers no choice of rules, so every climb is under the standard ones. */
function eventsOf(run: TrialsRun): RunEnded[] {
  if (!isOver(run)) return [];
  return [runEnded('trials', { ...STANDARD_RULE_SET, seed: run.seed }, run.pending === 'won')];
}

export function applyCommand(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  command: TrialsCommand,
): RunOutcome<TrialsRun, RunEnded, TrialsRefusal> {
  if (ANSWERS[command.type] !== run.pending) return refuse('notNow');
  const changes = changesOf(catalogue, run, command);
  if (typeof changes === 'string') return refuse(changes);
  const changed = { ...run, ...changes };
  const state = { ...changed, pending: changes.pending ?? nextStep(catalogue, changed) };
  return { ok: true, state, events: eventsOf(state) };
}

/** Every legal answer to a pending choice. A duel is answered by playing it. */
export function legalChoices(catalogue: TrialsCatalogue, run: TrialsRun): TrialsCommand[] {
  const candidates: TrialsCommand[] = [
    ...jobOffers(catalogue, run).map(({ id }) => ({ type: 'chooseJob', jobId: id }) as const),
    ...cardOffers(catalogue, run).map(
      ({ card_id }) => ({ type: 'takeCard', cardId: card_id }) as const,
    ),
    { type: 'skipCard' },
    ...relicOffers(catalogue, run).map((relicId) => ({ type: 'takeRelic', relicId }) as const),
    { type: 'heal' },
    { type: 'skipRest' },
    ...run.deck.map((_, index) => ({ type: 'upgradeCard', index }) as const),
    ...run.deck.map((_, index) => ({ type: 'removeCard', index }) as const),
  ];
  return candidates.filter((command) => applyCommand(catalogue, run, command).ok);
}
