import { remembered } from '../../rules/core/remembered';
import type { CardFace } from '../../rules/cards/card';
import { hasKeyword, isBurden } from '../../rules/cards/keywords';
import { HAND_LIMIT, TURN_ENERGY } from '../../rules/cards/piles';
import { sumOf } from '../../rules/core/numbers';
import type { Status } from '../../rules/effects/statuses';
import type {
  Condition,
  Counter,
  Moment,
  Operation,
  Quantified,
  Perks,
} from '../../rules/effects/vocabulary';
import { byFullResource, byResource, capOf } from '../../rules/effects/resources';
import { CIRCUMSTANCE_ODDS } from '../worth/circumstanceOdds';
import { USUAL_NEEDS, type Needs } from '../worth/roles';

/** What a deck does in an ordinary turn, which decides what each card is worth to it. */
export interface Build {
  readonly attacks: number;
  readonly skills: number;
  readonly hits: number;
  readonly block: number;
  readonly poison: number;
  readonly burn: number;
  readonly frost: number;
  readonly dodge: number;
  readonly strength: number;
  readonly heal: number;
  /** From its cards' own effects, beyond the one that each card gives. */
  readonly mana: number;
  readonly weak: number;
  readonly vulnerable: number;
  readonly thorns: number;
  readonly quarry: number;
  readonly stalwart: number;
  /** What its cards add to these resources, and how many of them spend grit. */
  readonly grit: number;
  readonly poise: number;
  readonly gritSpends: number;
  /** The cards that hurt their holder, and the cards thrown away by an effect. */
  readonly selfHarms: number;
  readonly discards: number;
  /** The cards played that cost 2 or more, the Attacks that cost nothing, and those that cost X. */
  readonly heavy: number;
  readonly free: number;
  readonly costingX: number;
  readonly exhausts: number;
  /** The cards that its effects draw. */
  readonly draws: number;
  /** The wounds and curses that it draws, beyond those that enemies deal it. */
  readonly burdens: number;
  /** How often it runs through its draw pile. */
  readonly shuffles: number;
  readonly needs: Needs;
}

/** For judging a card with no deck in mind. */
export const USUAL_BUILD: Build = {
  attacks: 2,
  skills: 1.3,
  hits: 2.5,
  block: 6,
  poison: 2,
  burn: 1,
  frost: 1,
  dodge: 0.3,
  strength: 0.4,
  heal: 2,
  mana: 0.5,
  weak: 0.7,
  vulnerable: 0.7,
  thorns: 0.8,
  quarry: 0,
  stalwart: 0,
  grit: 1,
  poise: 0.3,
  gritSpends: 0.3,
  selfHarms: 0.6,
  discards: 0.6,
  heavy: 0.5,
  free: 0.2,
  costingX: 0.1,
  exhausts: 0.3,
  draws: 0.6,
  burdens: 0,
  shuffles: 0.3,
  needs: USUAL_NEEDS,
};

/** How long a Power is in force in a duel. */
export const POWER_TURNS = 2.4;
/** The energy that is usually left for a card that costs X. */
const USUAL_X = 2.5;
const EVEN_ODDS = 0.5;
const BEST_ODDS = 0.9;
/** A card that spends a resource is kept until there is enough to spend. */
const USUALLY_HELD = byResource((resource) => capOf(resource) * 0.6);
const FULL_ODDS = byFullResource(() => 0.35);

/** How many hits the hero takes in a turn. */
const USUAL_BLOWS = 1.5;

/** How full grit usually is, from 0 to 1: the more cards spend it, the less each finds. */
function gritShareOf({ grit, gritSpends }: Build): number {
  return Math.min(1, (USUAL_BLOWS + grit) / (0.5 + gritSpends) / capOf('grit'));
}

/** The same for poise, which every Attack spends. */
function poiseShareOf({ poise, skills, attacks }: Build): number {
  return Math.min(1, (1 + skills + poise) / Math.max(0.5, attacks * 0.7) / capOf('poise'));
}

const allOddsOf = remembered((build: Build): Record<Condition, number> => {
  const plays = build.attacks + build.skills;
  return {
    ...FULL_ODDS,
    // Once it is full it can be kept so.
    tempoFull: 0.55,
    gritFull: gritShareOf(build) * gritShareOf(build),
    poiseFull: poiseShareOf(build) * poiseShareOf(build),
    ...CIRCUMSTANCE_ODDS,
    targetPoisoned: build.poison / 3,
    targetBurning: build.burn / 3,
    targetFrozen: build.frost / 7,
    targetWeak: build.weak * 0.8,
    targetVulnerable: build.vulnerable * 0.8,
    targetDead: 0.3,
    killed: 0.35,
    hasDiscarded: 0.4,
    handEmpty: 0.03 + 0.02 * Math.max(0, plays - 2) + 0.05 * build.discards,
    selfBlocking: build.block / 8,
    firstCard: 0.8,
    otherKindCard: 0.7,
    sameKindCard: 0.3,
    attackCard: build.attacks / plays,
    skillCard: build.skills / plays,
    hasTarget: EVEN_ODDS,
    targetWounded: EVEN_ODDS,
    targetBoss: EVEN_ODDS,
    selfWounded: EVEN_ODDS,
    selfInStance: EVEN_ODDS,
    tacticCard: EVEN_ODDS,
  };
});

/** How often a condition holds for this build, from 0 to 1. */
export function oddsOf(condition: Condition | undefined, build: Build): number {
  return condition ? Math.min(BEST_ODDS, allOddsOf(build)[condition]) : 1;
}

/** How many turns' worth of each status has piled up by the time that a card pays it off. */
export const PILED_TURNS = {
  poison: 2,
  burn: 1.5,
  frost: 1,
  dodge: 1.5,
  strength: 3,
  thorns: 2.5,
  weak: 1.5,
} as const;

export function isPiling(status: Status): status is keyof typeof PILED_TURNS {
  return status in PILED_TURNS;
}

export function usualStacks(status: Status, build: Build): number {
  return isPiling(status) ? build[status] * PILED_TURNS[status] : 1;
}

const allCountsOf = remembered((build: Build): Record<Counter, number> => {
  return {
    ...USUALLY_HELD,
    grit: gritShareOf(build) * capOf('grit'),
    poise: poiseShareOf(build) * capOf('poise'),
    ownBlock: build.block * (1 + Math.min(1, build.stalwart)),
    ownThorns: usualStacks('thorns', build),
    missingHp: 2.5 + build.selfHarms,
    targetWeakness: usualStacks('weak', build),
    targetPoison: build.poison * 2,
    targetBurn: usualStacks('burn', build),
    ownDodge: usualStacks('dodge', build),
    cardsPlayed: build.attacks + build.skills - 1,
    cardsInHand: 3.5,
    foes: 1.6,
    energySpent: USUAL_X,
    cardsDiscarded: 0.6 + 2 * build.discards,
    cardsExhausted: 1.5,
    cardsMoved: 2.5,
    kills: 0.5,
  };
});

export function countOf(counter: Counter, build: Build): number {
  return allCountsOf(build)[counter];
}

export function usualCost({ cost, costsX }: CardFace): number {
  return costsX ? USUAL_X : cost;
}

/** An operation's amount, with the bonus that this build would usually give it. */
export function usualAmount({ amount, bonus }: Quantified, build: Build): number {
  return amount + (bonus ? bonus.each * countOf(bonus.per, build) : 0);
}

function amountOf(
  operation: Operation,
  kind: Status | 'block' | 'heal' | 'energy' | 'draw',
): number {
  if (operation.op === 'status') {
    const { status, amount, bonus } = operation;
    const forX = bonus?.per === 'energySpent' ? bonus.each * USUAL_X : 0;
    return status === kind ? amount + forX : 0;
  }
  return operation.op === kind ? operation.amount : 0;
}

function isSelfHarm(operation: Operation): boolean {
  return operation.op === 'damage' && operation.to === 'self';
}

function spendsGrit(operation: Operation): boolean {
  return operation.op === 'spend' && operation.status === 'grit';
}

export function discardsOf(operation: Operation): number {
  if (operation.op !== 'moveCards' || operation.fate !== 'discard') return 0;
  return operation.pick === 'all' ? HAND_LIMIT / 2 : (operation.count ?? 1);
}

const OWN_TURN: readonly Moment[] = ['turnStart', 'cardPlayed', 'hit', 'overflow'];

/** Relics and Powers that answer the hero's own turn are taken to fire once in it. */
export function buildOf(
  deck: readonly CardFace[],
  relics: readonly Perks[],
  needs = USUAL_NEEDS,
): Build {
  const effects = deck.flatMap((face) => face.effects);
  const powers = effects.flatMap((effect) => (effect.op === 'power' ? [effect.perks] : []));
  const standing = [...relics, ...powers]
    .flatMap(({ triggers = [] }) => triggers)
    .filter(({ on, every }) => !every && OWN_TURN.includes(on))
    .flatMap((trigger) => trigger.effects);
  const netCost = sumOf(deck, usualCost) - sumOf(effects, (effect) => amountOf(effect, 'energy'));
  const playsOfEach = Math.min(HAND_LIMIT / deck.length, TURN_ENERGY / Math.max(1, netCost));

  function perTurn(kind: Status | 'block' | 'heal' | 'draw'): number {
    const given = (operation: Operation): number => amountOf(operation, kind);
    return sumOf(effects, given) * playsOfEach + sumOf(standing, given);
  }

  function playsOf(isCounted: (face: CardFace) => boolean): number {
    return deck.filter(isCounted).length * playsOfEach;
  }

  const hits = sumOf(effects, (effect) => (effect.op === 'attack' ? (effect.hits ?? 1) : 0));
  return {
    attacks: playsOf(({ kind }) => kind === 'attack'),
    skills: playsOf(({ kind }) => kind === 'skill'),
    hits: hits * playsOfEach,
    block: perTurn('block'),
    poison: perTurn('poison'),
    burn: perTurn('burn'),
    mana: perTurn('mana'),
    frost: perTurn('frost'),
    dodge: perTurn('dodge'),
    strength: perTurn('strength'),
    heal: perTurn('heal') + 2 * perTurn('mending'),
    weak: perTurn('weak'),
    vulnerable: perTurn('vulnerable'),
    thorns: perTurn('thorns'),
    quarry: perTurn('quarry'),
    stalwart: perTurn('stalwart'),
    grit: perTurn('grit'),
    poise: perTurn('poise'),
    gritSpends: effects.filter(spendsGrit).length * playsOfEach,
    selfHarms: effects.filter(isSelfHarm).length * playsOfEach,
    discards: sumOf(effects, discardsOf) * playsOfEach + sumOf(standing, discardsOf),
    heavy: playsOf((face) => usualCost(face) >= 2),
    free: playsOf((face) => face.kind === 'attack' && usualCost(face) === 0),
    costingX: playsOf(({ costsX }) => costsX === true),
    exhausts: playsOf((face) => hasKeyword(face, 'exhaust')),
    draws: perTurn('draw'),
    burdens: playsOf(isBurden),
    shuffles: (HAND_LIMIT + perTurn('draw')) / deck.length,
    needs,
  };
}
