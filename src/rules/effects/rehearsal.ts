import type { Phrase } from '../core/phrase';
import { copyCombatant, isAlive, type Combatant } from './combatant';
import { holds } from './conditions';
import { describeOperations } from './describe';
import type { CardAccess, Cast, EffectHost } from './host';
import { ownersReader, type Wording } from './operationRule';
import { castFor, createQueue } from './queue';
import { isShared, performShared } from './sharedOperations';
import type { Operation } from './vocabulary';

/**
 * A host on which effects can be tried without touching the real one. It copies a unit only once it
 * is asked for, so a crowd costs nothing. Triggers are left out, since they run after whatever set
 * them off, and so is all that needs the ground.
 */
export function rehearsalOf<Unit extends Combatant>(
  real: EffectHost<Unit>,
  cards: CardAccess,
): EffectHost<Unit> {
  const copies = new Map<number, Unit>();

  function copyOf(unit: Unit): Unit {
    const copy = copies.get(unit.id) ?? copyCombatant(unit);
    copies.set(unit.id, copy);
    return copy;
  }

  const host: EffectHost<Unit> = {
    cards,
    random: { ...real.random },
    queue: createQueue(),
    milliseconds: () => real.milliseconds(),
    unit(id) {
      const unit = real.unit(id);
      return unit && copyOf(unit);
    },
    group: (cast, who, radius) => real.group(cast, who, radius).map(copyOf).filter(isAlive),
    is: (unit, quality) => real.is(unit, quality),
    power: (source) => real.power(source),
    scale: (source, what) => real.scale(source, what),
    rule: (name) => real.rule(name),
    attackType: (source) => real.attackType(source),
    defence: (hit) => real.defence(hit),
    soften: real.soften,
    listeners: () => [],
    perform(operation, cast) {
      if (isShared(operation)) performShared(operation, cast, host);
    },
    changed: () => undefined,
    struck: () => undefined,
    emit: () => undefined,
  };
  return host;
}

/** The same cast, among a rehearsal's copies. */
export function recast<Unit extends Combatant>(
  rehearsal: EffectHost<Unit>,
  cast: Cast<Unit>,
): Cast<Unit> {
  const { source, target, ally, partner, reached } = cast;
  const copies = (units: readonly Unit[]): Unit[] =>
    units.flatMap(({ id }) => rehearsal.unit(id) ?? []);
  return {
    ...cast,
    source: rehearsal.unit(source.id) ?? copyCombatant(source),
    target: target && rehearsal.unit(target.id),
    partner: partner && rehearsal.unit(partner.id),
    ally: ally && rehearsal.unit(ally.id),
    reached: reached && {
      foes: copies(reached.foes),
      targets: copies(reached.targets),
      friends: reached.friends && copies(reached.friends),
    },
  };
}

/** An operation's text with the figures that it has this instant. */
export function describeNow<Unit extends Combatant>(
  host: EffectHost<Unit>,
  wording: Wording,
  operation: Operation,
  cast: Cast<Unit>,
): Phrase[] {
  const reader = { ...ownersReader(wording, host, cast.source), now: { cast, host } };
  return describeOperations([operation], reader);
}

/** Describes each operation and then runs it, so that the next one's figures count what it did. */
export function rehearse<Unit extends Combatant>(
  rehearsal: EffectHost<Unit>,
  wording: Wording,
  operations: readonly Operation[],
  cast: Cast<Unit>,
): Phrase[] {
  return operations.flatMap((operation, index) => {
    const own = castFor(operation, cast);
    const text = describeNow(rehearsal, wording, operation, own);
    const isLast = index === operations.length - 1;
    if (!isLast && holds(operation.when, own, rehearsal)) rehearsal.perform(operation, own);
    return text;
  });
}
