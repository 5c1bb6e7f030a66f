import { canUpgrade, plainCard } from '../cards/card';
import { refuse } from '../core/outcome';
import { find, lookup } from '../core/table';
import type { DuelSummary } from '../duel/duel';
import { STANDARD_RULE_SET, type RuleSet } from '../run/ruleSet';
import { runEnded, type RunEnded } from '../run/runEnded';
import type { RunOutcome } from '../run/runOutcome';
import type { TrialsRun, TrialsCatalogue, TrialsStep } from './definitions';
import { cardOffers, jobOffers, relicOffers, restHealing } from './ladder';
import { buy, isKnownWare, stockFor } from './pedlar';
import { openWays, routeUpTo, wayJustWon } from './ways';
import { answerWayside, isKnownEffect, waysideOf } from './wayside';
import { noRenown, reconcileRenown, type Figures } from '../heroes/renown';
import { knownPotions } from '../potions/potion';
import { afterDuel, takeTrait, traitOffers } from './victory';
import type { RunOrigin } from '../run/origin';
import { startingCursesOf, swearable, termsInForce } from '../run/oaths';
import { callsForAnvil, putOff, readyWaysIn, withForged } from '../cards/forging';

export type TrialsCommand =
  /** Once before each duel. A duel that is fought without it is on the safest way. */
  | { readonly type: 'chooseWay'; readonly lane: number }
  | { readonly type: 'finishDuel'; readonly summary: DuelSummary; readonly figures?: Figures }
  | { readonly type: 'takeTrait'; readonly traitId: string }
  /** At the anvil, or later on the ladder. */
  | { readonly type: 'forgeCard'; readonly index: number; readonly into: string }
  | { readonly type: 'leaveAnvil' }
  | { readonly type: 'chooseJob'; readonly jobId: string }
  | { readonly type: 'takeCard'; readonly cardId: string }
  | { readonly type: 'skipCard' }
  | { readonly type: 'takeRelic'; readonly relicId: string }
  | { readonly type: 'heal' }
  /** Takes the place of `heal` where that would restore nothing. */
  | { readonly type: 'skipRest' }
  | { readonly type: 'upgradeCard' | 'removeCard'; readonly index: number }
  /** `index` is the card that a removal takes. */
  | { readonly type: 'buy'; readonly slot: number; readonly index?: number }
  | { readonly type: 'answer'; readonly choiceId: string }
  /** From the pedlar, or from a wayside event that has been answered. */
  | { readonly type: 'moveOn' };

export type TrialsRefusal =
  | 'notNow'
  | 'notOffered'
  | 'noSuchCard'
  | 'fullyUpgraded'
  | 'fullHealth'
  | 'forsworn'
  | 'notEnoughGold'
  | 'beltFull';

const ANSWERS: Readonly<Record<TrialsCommand['type'], readonly TrialsStep[]>> = {
  chooseWay: ['duel'],
  finishDuel: ['duel'],
  takeTrait: ['deed'],
  forgeCard: ['anvil', 'duel'],
  leaveAnvil: ['anvil'],
  chooseJob: ['job'],
  takeCard: ['card'],
  skipCard: ['card'],
  takeRelic: ['relic'],
  heal: ['rest'],
  skipRest: ['rest'],
  upgradeCard: ['rest'],
  removeCard: ['rest'],
  buy: ['pedlar'],
  answer: ['wayside'],
  moveOn: ['pedlar', 'wayside'],
};

/** These leave the same step pending. */
const LINGERING: readonly TrialsCommand['type'][] = ['chooseWay', 'forgeCard', 'buy', 'answer'];

/** What may follow a victory, in order. The way's stop comes after them. */
const SPOILS: readonly TrialsStep[] = ['deed', 'anvil', 'job', 'relic', 'card'];

export function startRun(
  catalogue: TrialsCatalogue,
  seed: string,
  classId: string,
  ruleSet: RuleSet = STANDARD_RULE_SET,
  origin: RunOrigin = 'typed',
): TrialsRun {
  const { startingHp, startingDeck } = lookup(catalogue.classes, classId);
  const oaths = swearable(catalogue, 'trials', ruleSet.oaths ?? []);
  const curses = startingCursesOf(catalogue, termsInForce(catalogue, 'trials', { oaths }));
  return {
    difficulty: ruleSet.difficulty,
    oaths,
    seed,
    origin,
    race_id: null,
    class_id: classId,
    job_id: null,
    hp: startingHp,
    max_hp: startingHp,
    deck: [...startingDeck.map(plainCard), ...curses],
    relics: [],
    gold: catalogue.trialsTuning.startingGold,
    potions: [],
    renown: noRenown(),
    deed: null,
    route: [],
    wares: [],
    upshot: null,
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
  const { upshot, route, duels_won } = saved;
  const renown = { ...saved.renown };
  reconcileRenown(catalogue, renown);
  const run = {
    ...saved,
    race_id: find(catalogue.races, saved.race_id ?? '')?.id ?? null,
    class_id,
    job_id: job?.classId === class_id ? job.id : null,
    deck: restoreDeck(catalogue, saved, class_id),
    relics: saved.relics.filter((id) => find(catalogue.relics, id)),
    route: routeUpTo(catalogue, saved, Math.max(duels_won, route.length)),
    renown,
    oaths: swearable(catalogue, 'trials', saved.oaths),
    potions: knownPotions(catalogue, saved.potions),
    wares: saved.wares.filter((ware) => isKnownWare(catalogue, ware)),
    upshot: upshot && {
      ...upshot,
      effects: upshot.effects.filter((effect) => isKnownEffect(catalogue, effect)),
    },
  };
  return offersNothing(catalogue, run, run.pending) ? advanced(catalogue, run) : run;
}

/** The run with a hero of this race, or of its class's usual one if there is no such race. */
export function withRace(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  raceId: string | undefined,
): TrialsRun {
  return { ...run, race_id: find(catalogue.races, raceId ?? '')?.id ?? null };
}

export function isOver(run: TrialsRun): boolean {
  return run.pending === 'won' || run.pending === 'lost';
}

function offersNothing(catalogue: TrialsCatalogue, run: TrialsRun, step: TrialsStep): boolean {
  if (step === 'deed') return traitOffers(catalogue, run).length === 0;
  return step === 'relic' && relicOffers(catalogue, run).length === 0;
}

function isEarned(catalogue: TrialsCatalogue, run: TrialsRun, step: TrialsStep): boolean {
  const way = wayJustWon(catalogue, run);
  if (step === 'job') return way.givesJob;
  if (step === 'anvil') return callsForAnvil(catalogue.cards, run.deck);
  return (step !== 'relic' || way.givesRelic) && !offersNothing(catalogue, run, step);
}

/** What follows `run.pending`, which has just been answered. */
function nextStep(catalogue: TrialsCatalogue, run: TrialsRun): TrialsStep {
  if (run.duels_won >= catalogue.trialsTuning.ladder.length) return 'won';
  const isAtStop = run.pending !== 'duel' && !SPOILS.includes(run.pending);
  if (isAtStop) return 'duel';
  const remaining = SPOILS.slice(SPOILS.indexOf(run.pending) + 1);
  const { stop } = wayJustWon(catalogue, run);
  const afterSpoils = stop === null || stop === 'bounty' ? 'duel' : stop;
  return remaining.find((step) => isEarned(catalogue, run, step)) ?? afterSpoils;
}

function advanced(catalogue: TrialsCatalogue, run: TrialsRun): TrialsRun {
  const pending = nextStep(catalogue, run);
  const wares = pending === 'pedlar' ? stockFor(catalogue, run) : [];
  return { ...run, pending, wares, upshot: null };
}

/** The changes that a command makes, or why it makes none. */
function changesOf(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  command: TrialsCommand,
): Partial<TrialsRun> | TrialsRefusal {
  switch (command.type) {
    case 'chooseWay': {
      const isOpen = openWays(catalogue, run).some(({ lane }) => lane === command.lane);
      if (!isOpen) return 'notOffered';
      return { route: [...routeUpTo(catalogue, run, run.duels_won), command.lane] };
    }
    case 'finishDuel':
      return afterDuel(catalogue, run, command.summary, command.figures);
    case 'takeTrait':
      return takeTrait(catalogue, run, command.traitId);
    case 'forgeCard': {
      const deck = withForged(catalogue.cards, run.deck, command.index, command.into);
      return deck ? { deck } : 'notOffered';
    }
    case 'leaveAnvil':
      return { deck: putOff(catalogue.cards, run.deck) };
    case 'buy':
      return buy(catalogue, run, command);
    case 'answer':
      return answerWayside(catalogue, run, command.choiceId);
    case 'moveOn':
      return run.pending === 'wayside' && !run.upshot ? 'notNow' : {};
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
      if (termsInForce(catalogue, 'trials', run).restsBarred) return 'forsworn';
      return run.hp < run.max_hp ? { hp: run.hp + restHealing(catalogue, run) } : 'fullHealth';
    case 'skipRest':
      return restHealing(catalogue, run) > 0 ? 'notOffered' : {};
    case 'upgradeCard': {
      const card = run.deck[command.index];
      if (!card) return 'noSuchCard';
      if (termsInForce(catalogue, 'trials', run).upgradesBarred) return 'forsworn';
      if (!canUpgrade(catalogue.cards, card)) return 'fullyUpgraded';
      return { deck: run.deck.with(command.index, { ...card, upgraded: true }) };
    }
    case 'removeCard':
      return run.deck[command.index]
        ? { deck: run.deck.toSpliced(command.index, 1) }
        : 'noSuchCard';
  }
}

function eventsOf(run: TrialsRun): RunEnded[] {
  if (!isOver(run)) return [];
  return [runEnded('trials', run, run.pending === 'won')];
}

export function applyCommand(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  command: TrialsCommand,
): RunOutcome<TrialsRun, RunEnded, TrialsRefusal> {
  if (!ANSWERS[command.type].includes(run.pending)) return refuse('notNow');
  const changes = changesOf(catalogue, run, command);
  if (typeof changes === 'string') return refuse(changes);
  const changed = { ...run, ...changes };
  const stays = isOver(changed) || LINGERING.includes(command.type);
  const state = stays ? changed : advanced(catalogue, changed);
  return { ok: true, state, events: eventsOf(state) };
}

function purchasesOf({ wares, deck }: TrialsRun): TrialsCommand[] {
  return wares.flatMap(({ kind }, slot): TrialsCommand[] =>
    kind === 'removal'
      ? deck.map((_, index) => ({ type: 'buy', slot, index }))
      : [{ type: 'buy', slot }],
  );
}

/** Forging on the ladder is legal too, but answers nothing. */
function anvilChoicesOf({ cards }: TrialsCatalogue, { pending, deck }: TrialsRun): TrialsCommand[] {
  if (pending !== 'anvil') return [];
  const forgings = readyWaysIn(cards, deck).map(
    ({ index, way: { into } }) => ({ type: 'forgeCard', index, into }) as const,
  );
  return [...forgings, { type: 'leaveAnvil' }];
}

/** Every legal answer to a pending choice. A duel is answered by playing it. */
export function legalChoices(catalogue: TrialsCatalogue, run: TrialsRun): TrialsCommand[] {
  const candidates: TrialsCommand[] = [
    ...openWays(catalogue, run).map(({ lane }) => ({ type: 'chooseWay', lane }) as const),
    ...waysideOf(catalogue, run).choices.map(
      ({ id }) => ({ type: 'answer', choiceId: id }) as const,
    ),
    { type: 'moveOn' },
    ...traitOffers(catalogue, run).map((traitId) => ({ type: 'takeTrait', traitId }) as const),
    ...anvilChoicesOf(catalogue, run),
    ...purchasesOf(run),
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
