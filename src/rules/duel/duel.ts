import { aimOf, faceOf, type CardFace } from '../cards/card';
import { effectsIn } from '../cards/cardText';
import { chooseCard, isOffered } from '../cards/choosing';
import { raiseInnate } from '../cards/dealer';
import { hasKeyword } from '../cards/keywords';
import { cardInHand, createPiles } from '../cards/piles';
import { canAfford, playCard, type Aim } from '../cards/playCard';
import { appendCommand } from '../core/commandLog';
import { hashOf } from '../core/hash';
import { refuse, type Outcome } from '../core/outcome';
import { streamOf } from '../core/random';
import { find } from '../core/table';
import { createCombatant, isAlive, type Combatant } from '../effects/combatant';
import { enqueue, settle } from '../effects/queue';
import { SHARED_OPERATIONS } from '../effects/sharedOperations';
import type { Operation, Origin } from '../effects/vocabulary';
import { renownPowersOf } from '../heroes/renown';
import { potionIn, potionsLeftIn } from '../potions/potion';
import { arePotionsBarred } from '../potions/pour';
import { encounterOf, type DuelCatalogue, type DuelSetup, type FoeScale } from './definitions';
import { createFoe } from './foes';
import { createHost, type DuelHost } from './host';
import { isParried } from './parry';
import { spendPotion } from './potions';
import {
  HERO_ID,
  livingFoes,
  type Duel,
  type DuelCommand,
  type DuelEvent,
  type DuelRefusal,
  type DuelResult,
  type DuelState,
  type Foe,
} from './state';
import { answerCard, isDecided, playFoesTurn, startHeroTurn } from './turns';
import type { Progress } from '../cards/feats';
import { openTempering, progressOf } from '../cards/tempering';

/** What a finished duel hands back to the run that it was part of. */
export interface DuelSummary {
  readonly won: boolean;
  readonly hp: number;
  readonly turns: number;
  /** The ids of the curses gained in it, if any, which stay in the deck. */
  readonly curses?: readonly string[];
  /** Those still on the belt. */
  readonly potions: readonly string[];
  /** Of each card of the deck that can be forged. */
  readonly forging?: readonly Progress[];
}

const UNSCALED: FoeScale = { hp: 100, damage: 100 };

function createFoes(catalogue: DuelCatalogue, setup: DuelSetup): Foe[] {
  const { foeScale = UNSCALED } = setup;
  return encounterOf(catalogue, setup).foes.map(({ id, startAt = 0 }, slot) => ({
    ...createFoe(catalogue, id, HERO_ID + 1 + slot, foeScale),
    step: startAt,
  }));
}

/** A duel at the start of the hero's first turn. */
export function createDuel(tables: DuelCatalogue, setup: DuelSetup): Duel {
  const { foe } = setup.rival ?? {};
  const catalogue = foe ? { ...tables, duelFoes: { [foe.id]: foe } } : tables;
  const random = streamOf(setup.seed, 'duel');
  const cards = setup.deck.map(({ card_id, upgraded }, id) => ({
    card_id,
    upgraded,
    id,
    ownerId: HERO_ID,
  }));
  const state: DuelState = {
    turn: 0,
    result: null,
    hero: createCombatant(HERO_ID, 'party', setup.hp, setup.maxHp),
    classId: setup.hero.class_id,
    foes: createFoes(catalogue, setup),
    foeScale: setup.foeScale ?? UNSCALED,
    lastKind: null,
    relics: setup.relics.filter((id) => find(catalogue.relics, id)?.worksInDuels),
    ...(setup.terms && { terms: setup.terms }),
    potions: setup.potions ?? [],
    piles: createPiles(cards, random),
    random,
  };
  const own = setup.deck.slice(0, setup.ownCards);
  state.piles.tempering = openTempering(catalogue.cards, own, cards);
  state.hero.powers.push(...renownPowersOf(catalogue, setup.hero, 'duel'), ...(setup.gifts ?? []));
  const host = createHost(catalogue, state);
  raiseInnate(host.dealer);
  actOutOfTurn(host, setup.opening ?? []);
  startHeroTurn(host);
  return { catalogue, setup, state, log: [] };
}

export function needsTarget(face: CardFace): boolean {
  return aimOf(effectsIn(SHARED_OPERATIONS, face), SHARED_OPERATIONS) === 'foe';
}

/** Even a card that needs no target has one, for the relics and powers that it sets off. */
export function aimAt(state: DuelState, targetId?: number): Aim<Combatant> {
  const foes = livingFoes(state);
  return { source: state.hero, target: foes.find(({ id }) => id === targetId) ?? foes[0] };
}

function targetRefusalOf(state: DuelState, targetId?: number): DuelRefusal | null {
  const isThere = targetId === undefined || livingFoes(state).some(({ id }) => id === targetId);
  return isThere ? null : 'noSuchTarget';
}

export function refusalOf({ catalogue, state }: Duel, command: DuelCommand): DuelRefusal | null {
  if (state.result) return 'duelOver';
  if (command.type === 'choose')
    return isOffered(state.piles, command.cardId) ? null : 'notOffered';
  if (state.piles.choice && command.type !== 'concede') return 'choiceOpen';
  if (command.type === 'usePotion') {
    if (!potionIn(catalogue, state.potions, command.pocket)) return 'noPotion';
    if (arePotionsBarred(createHost(catalogue, state))) return 'potionsBarred';
    return targetRefusalOf(state, command.targetId);
  }
  if (command.type !== 'play') return null;
  const card = cardInHand(state.piles, command.cardId);
  if (!card) return 'notInHand';
  const face = faceOf(catalogue.cards, card);
  if (hasKeyword(face, 'unplayable')) return 'unplayable';
  if (!canAfford(state.piles, face)) return 'notEnoughEnergy';
  return targetRefusalOf(state, command.targetId);
}

function finish(host: DuelHost, result: DuelResult): void {
  host.emit({ type: 'ended', result });
  host.state.result = result;
}

function play(host: DuelHost, cardId: number, targetId?: number): void {
  const { catalogue, state } = host;
  const card = cardInHand(state.piles, cardId);
  if (!card) return;
  const face = faceOf(catalogue.cards, card);
  const aim = aimAt(state, targetId);
  const struck = needsTarget(face) ? aim.target : undefined;
  host.emit({ type: 'cardPlayed', card, targetId: struck?.id ?? null });
  const effects = effectsIn(SHARED_OPERATIONS, face);
  playCard(host, host.dealer, {
    card,
    face: effects === face.effects ? face : { ...face, effects },
    aim,
  });
  answerCard(host, face.kind);
}

function choose(host: DuelHost, cardId: number): void {
  host.emit({ type: 'cardChosen' });
  chooseCard(host.dealer, cardId);
  settle(host);
}

/** Effects of the hero's that come from no card. */
function actOutOfTurn(host: DuelHost, effects: readonly Operation[]): void {
  const origin: Origin = { kind: 'hero', id: String(HERO_ID) };
  enqueue(host, effects, { origin, ...aimAt(host.state) });
  settle(host);
}

/** `events` grows as the enemies act. */
function endTurn(host: DuelHost, setup: DuelSetup, events: readonly DuelEvent[]): void {
  const { state } = host;
  playFoesTurn(host);
  if (setup.parry && !isDecided(state) && isParried(events)) {
    host.emit({ type: 'parried' });
    actOutOfTurn(host, setup.parry);
  }
  if (isDecided(state)) return;
  if (state.turn === setup.turnLimit) finish(host, 'lost');
  else startHeroTurn(host);
}

function carryOut(
  host: DuelHost,
  setup: DuelSetup,
  command: DuelCommand,
  events: readonly DuelEvent[],
): void {
  const { state } = host;
  if (command.type === 'concede') return finish(host, 'lost');
  if (command.type === 'play') play(host, command.cardId, command.targetId);
  else if (command.type === 'choose') choose(host, command.cardId);
  else if (command.type === 'usePotion')
    spendPotion(host, command.pocket, aimAt(state, command.targetId));
  else endTurn(host, setup, events);
  if (isDecided(state)) finish(host, isAlive(state.hero) ? 'won' : 'lost');
}

/** `watch` hears each event as it happens, while the state is still as it was at that moment. */
export function applyCommand(
  duel: Duel,
  command: DuelCommand,
  watch?: (event: DuelEvent) => void,
): Outcome<DuelEvent, DuelRefusal> {
  const reason = refusalOf(duel, command);
  if (reason) return refuse(reason);
  const events: DuelEvent[] = [];
  const host = createHost(duel.catalogue, duel.state, (event) => {
    events.push(event);
    watch?.(event);
  });
  appendCommand(duel.log, 0, command);
  carryOut(host, duel.setup, command, events);
  return { ok: true, events };
}

/**
 * Every card that can be played, at each enemy if it needs one, and then ending the turn is legal
 * too. While a choice is open, only its answers are.
 */
export function legalPlays(duel: Duel): DuelCommand[] {
  const { catalogue, state } = duel;
  const { choice } = state.piles;
  if (choice && !state.result)
    return choice.cards.map(({ id }) => ({ type: 'choose', cardId: id }));
  const plays = state.piles.hand.flatMap((card): DuelCommand[] => {
    if (!needsTarget(faceOf(catalogue.cards, card))) return [{ type: 'play', cardId: card.id }];
    return livingFoes(state).map(({ id }) => ({ type: 'play', cardId: card.id, targetId: id }));
  });
  return plays.filter((command) => refusalOf(duel, command) === null);
}

export function summaryOf({ state }: Duel): DuelSummary {
  const curses = state.piles.curses.map(({ card_id }) => card_id);
  const summary = {
    won: state.result === 'won',
    hp: state.hero.hp,
    turns: state.turn,
    potions: potionsLeftIn(state.potions),
    forging: progressOf(state.piles, HERO_ID),
  };
  return curses.length > 0 ? { ...summary, curses } : summary;
}

export function hashOfDuel(duel: Duel): string {
  return hashOf(duel.state);
}
