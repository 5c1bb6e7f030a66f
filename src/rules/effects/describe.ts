import { phrase, type Phrase } from '../core/phrase';
import { describeModifiers } from './modifiers';
import {
  reachOf,
  textOf,
  usualReach,
  type Reach,
  type Reader,
  type Wording,
} from './operationRule';
import { describeRuleChanges } from './ruleChanges';
import type { Operation, Perks, Trigger } from './vocabulary';

/** Reads the numbers as they are printed. */
export function printedReader(wording: Wording): Reader {
  return { ...wording, scale: () => 100 };
}

/** With a radius, these no longer reach everyone. */
const NEARBY: Partial<Record<Reach, string>> = { aoe: 'nearbyFoes', allies: 'nearbyAllies' };

/** In the field, these reach only as far as their source's range. */
const IN_RANGE: Partial<Record<Reach, string>> = {
  aoe: 'foesInRange',
  randomFoe: 'randomFoeInRange',
};

/** An operation's own words, wrapped in whom it reaches, what it grows with and when it applies. */
function describeOperation(operation: Operation, reader: Reader): Phrase {
  const { glossary } = reader;
  let effect = textOf(glossary, operation).describe(operation, reader);
  const reach = reachOf(glossary, operation);
  const hasRadius = 'radius' in operation && operation.radius !== undefined;
  const isField = reader.hostName === 'field';
  const whom = (hasRadius && NEARBY[reach]) || (isField && IN_RANGE[reach]) || reach;
  if (reach !== usualReach(glossary, operation)) effect = phrase(`to.${whom}`, { effect });
  if ('bonus' in operation && operation.bonus) {
    const { per, each } = operation.bonus;
    const isPrinted =
      !reader.now && reader.scale('damage') === 100 && reader.scale('block') === 100;
    const counted = isField && per === 'foes' ? 'foesInRange' : per;
    effect = phrase(isPrinted ? `plus.${counted}` : `grows.${counted}`, { effect, each });
  }
  if (operation.when) effect = phrase(`if.${operation.when}`, { effect });
  return operation.by ? phrase('cardWord.byPartner', { effect }) : effect;
}

export function describeOperations(operations: readonly Operation[], reader: Reader): Phrase[] {
  return operations.map((operation) => describeOperation(operation, reader));
}

/** For effects that happen later, when what is true this instant may not be. */
export function describeDeferred(operations: readonly Operation[], reader: Reader): Phrase[] {
  return describeOperations(operations, { ...reader, now: undefined });
}

function describeTrigger(trigger: Trigger, reader: Reader): Phrase {
  const { on, when, chance, every, cooldown } = trigger;
  let effect: Phrase | Phrase[] = describeDeferred(trigger.effects, reader);
  if (chance !== undefined) effect = phrase('trigger.chance', { effect, chance });
  // "On playing an Attack" reads better than "on playing a card, if it is an Attack".
  const namesCard = on === 'cardPlayed' && when?.endsWith('Card');
  if (when && when !== 'hasTarget' && !namesCard) effect = phrase(`if.${when}`, { effect });
  if (on === 'second') return phrase('trigger.timed', { effect, seconds: cooldown ?? every ?? 1 });
  if (on === 'turnStart' && every) return phrase('trigger.turns', { effect, every });
  if (every) effect = phrase('trigger.every', { effect, every });
  if (cooldown) effect = phrase('trigger.cooldown', { effect, seconds: cooldown });
  return phrase(`on.${namesCard ? when : on}`, { effect });
}

export function describePerks(perks: Perks, reader: Reader): Phrase[] {
  return [
    ...describeModifiers(perks.modifiers ?? {}),
    ...(perks.triggers ?? []).map((trigger) => describeTrigger(trigger, reader)),
    ...describeRuleChanges(perks.rules),
  ];
}
