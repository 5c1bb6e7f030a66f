import { CIRCUMSTANCES } from './circumstances';
import { isAlive, isWounded, type Combatant } from './combatant';
import type { Cast, EffectHost } from './host';
import { repeatsKind } from './lastKind';
import type { CardKind, Condition, Counter } from './vocabulary';
import { byFullResource, byResource, capOf, resourceOf } from './resources';

type Question<Answer> = <Unit extends Combatant>(
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
) => Answer;

export function isTactic(kind: CardKind | undefined): boolean {
  return kind === 'stance' || kind === 'instant' || kind === 'rule';
}

const CONDITIONS: Readonly<Record<Condition, Question<boolean>>> = {
  ...byFullResource<Question<boolean>>(
    (resource) => (cast) => resourceOf(cast, resource) >= capOf(resource),
  ),
  ...CIRCUMSTANCES,
  hasTarget: ({ target }) => target !== undefined && isAlive(target),
  targetPoisoned: ({ target }) => target !== undefined && target.statuses.poison > 0,
  targetBurning: ({ target }) => target !== undefined && target.statuses.burn > 0,
  targetFrozen: ({ target }) => target !== undefined && target.statuses.frozen > 0,
  targetWeak: ({ target }) => target !== undefined && target.statuses.weak > 0,
  targetVulnerable: ({ target }) => target !== undefined && target.statuses.vulnerable > 0,
  targetWounded: ({ target }) => target !== undefined && isWounded(target),
  targetDead: ({ target }) => target !== undefined && !isAlive(target),
  killed: ({ tally }) => (tally?.kills ?? 0) > 0,
  hasDiscarded: (_, host) => host.cards.discardedThisTurn() > 0,
  targetBoss: ({ target }, host) => target !== undefined && host.is(target, 'boss'),
  selfBlocking: ({ source }) => source.block > 0,
  selfWounded: ({ source }) => isWounded(source),
  selfInStance: ({ source }, host) => host.is(source, 'inStance'),
  firstCard: (_, host) => host.cards.playedThisTurn() === 0,
  attackCard: ({ cardKind }) => cardKind === 'attack',
  skillCard: ({ cardKind }) => cardKind === 'skill',
  otherKindCard: ({ source, cardKind }) => !repeatsKind(source, cardKind),
  sameKindCard: ({ source, cardKind }) => repeatsKind(source, cardKind),
  tacticCard: ({ cardKind }) => isTactic(cardKind),
};

export const COUNTERS: Readonly<Record<Counter, Question<number>>> = {
  ...byResource<Question<number>>((resource) => (cast) => resourceOf(cast, resource)),
  // Block grew with card power when it was gained, and what it adds to is about to grow again.
  ownBlock: ({ source }, host) => (source.block * 100) / host.power(source),
  energySpent: ({ energySpent }) => energySpent ?? 0,
  cardsDiscarded: (_, host) => host.cards.discardedThisTurn(),
  cardsExhausted: (_, host) => host.cards.exhausted(),
  cardsMoved: ({ tally }) => tally?.moved ?? 0,
  kills: ({ tally }) => tally?.kills ?? 0,
  targetPoison: ({ target }) => target?.statuses.poison ?? 0,
  targetBurn: ({ target }) => target?.statuses.burn ?? 0,
  ownThorns: ({ source }) => source.statuses.thorns,
  // In tenths, so that it means the same at every level.
  missingHp: ({ source }) => Math.floor(((source.maxHp - source.hp) * 10) / source.maxHp),
  targetWeakness: ({ target }) => target?.statuses.weak ?? 0,
  ownDodge: ({ source }) => source.statuses.dodge,
  cardsPlayed: (_, host) => host.cards.playedThisTurn(),
  cardsInHand: (_, host) => host.cards.inHand(),
  foes: (cast, host) => host.group(cast, 'aoe').length,
};

export function isAboutTarget(condition: Condition | undefined): condition is Condition {
  return condition?.startsWith('target') === true;
}

/** Whether it would hold with this unit as the target. */
export function holdsOf<Unit extends Combatant>(
  target: Unit,
  condition: Condition,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): boolean {
  return CONDITIONS[condition]({ ...cast, target }, host);
}

/** Of a shape's many targets, it is enough that one meets it. */
export function holds<Unit extends Combatant>(
  condition: Condition | undefined,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): boolean {
  if (cast.reached && isAboutTarget(condition)) {
    return cast.reached.targets.some((target) => holdsOf(target, condition, cast, host));
  }
  return condition === undefined || CONDITIONS[condition](cast, host);
}
