import { phrase, type Phrase } from '../../core/phrase';
import { describeOperations } from '../../effects/describe';
import { describeModifiers } from '../../effects/modifiers';
import type { Reader } from '../../effects/operationRule';
import type { Operation } from '../../effects/vocabulary';
import type { BossPower } from './definitions';
import { ruleOf } from './grips/grips';

/** The percentage of the boss's attack that these effects deal. */
function damageOf(effects: readonly Operation[]): number {
  return effects.reduce((sum, effect) => {
    if (effect.op === 'telegraph') return sum + damageOf(effect.effects);
    return effect.op === 'strike' ? sum + effect.percent : sum;
  }, 0);
}

function patternOf({ shape, at, charges }: Operation<'telegraph'>): string {
  if (shape === 'circle') return at;
  if (shape === 'ring') return 'ring';
  if (charges) return 'charge';
  return at === 'eachHero' ? 'fan' : 'line';
}

/** A clause for something that comes with the blow. */
function describeRider(rider: Operation, reader: Reader): Phrase {
  if (rider.op === 'stun') return phrase('bossBlow.stun', { seconds: rider.seconds });
  if (rider.op === 'summon') {
    const enemy = phrase(`enemy.${rider.enemyId}.name`);
    return phrase('bossBlow.summon', { enemy, amount: rider.count });
  }
  if (rider.op === 'buff' && rider.to === 'target' && rider.seconds !== undefined) {
    const effect = describeModifiers(rider.modifiers);
    return phrase('bossBlow.hinder', { effect, seconds: rider.seconds });
  }
  if (rider.op === 'zone' && rider.effects && !rider.modifiers) {
    return phrase('bossBlow.pool', { seconds: rider.seconds, damage: damageOf(rider.effects) });
  }
  return phrase('bossBlow.other', { effect: describeOperations([rider], reader) });
}

function describeRiders(riders: readonly Operation[], reader: Reader): Phrase[] {
  if (riders.length === 0) return [];
  const effect = riders
    .map((rider) => describeRider(rider, reader))
    .reduce((first, second) => phrase('bossBlow.both', { first, second }));
  return [phrase('bossBlow.sentence', { effect })];
}

/** What a power does, in whole sentences. `every` is its wait now, where that has shortened. */
export function describePower(power: BossPower, reader: Reader, every = power.every): Phrase[] {
  const { grip, volley, effects } = power;
  const blow = effects.find((effect) => effect.op === 'telegraph');
  const damage = damageOf(blow?.effects ?? []);
  const riders = [
    ...(blow?.effects ?? []).filter(({ op }) => op !== 'strike'),
    ...effects.filter((effect) => effect !== blow),
  ];
  if (grip) {
    const { key, values } = ruleOf(grip).describe(grip, reader);
    return [phrase(key, { ...values, every, damage }), ...describeRiders(riders, reader)];
  }
  if (!blow) {
    const effect = describeOperations(effects, reader);
    return [phrase('trigger.timed', { effect, seconds: every })];
  }
  const values = { every, damage, pattern: phrase(`bossBlow.pattern.${patternOf(blow)}`) };
  const opening = volley
    ? phrase('bossBlow.volley', { ...values, amount: volley.count })
    : phrase('bossBlow.once', values);
  return [opening, ...describeRiders(riders, reader)];
}
