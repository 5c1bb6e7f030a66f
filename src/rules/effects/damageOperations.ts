import { phrase, type Phrase } from '../core/phrase';
import { giveAmount, nextAmount, totalOf } from './amounts';
import { isAlive, type Combatant } from './combatant';
import { COUNTERS } from './conditions';
import type { DamageType } from './damage';
import { shownAmount } from './figures';
import { cancelledHitsOf, damageOf, dealHit, unopposedDamageOf } from './hits';
import type { Cast, EffectHost, Hit } from './host';
import type { SharedRules } from './operationRule';
import { markArea, recipientsOf } from './recipients';
import { attackBonusOf } from './statuses';
import type { Operation, Quantified } from './vocabulary';

interface DamageOperationFields {
  /** Strength, weak, vulnerable, dodge and thorns all apply to each hit. */
  attack: Quantified & {
    readonly hits?: number;
    /** In place of `hits`: one hit for each that this counts. */
    readonly hitsPer?:
      'energySpent' | 'cardsDiscarded' | 'cardsMoved' | 'cardsInHand' | 'cardsPlayed';
  };
  /** Damage that is not an attack. It is true damage unless it names a type. */
  damage: Quantified & {
    readonly type?: DamageType;
    /** Damage to its own source is as printed, unless this makes it grow with card power. */
    readonly scaled?: boolean;
  };
}

declare module './vocabulary' {
  interface SharedOperationFields extends DamageOperationFields {}
}

type Damaging = Operation<keyof DamageOperationFields>;

function isAsPrinted(operation: Damaging): boolean {
  return operation.to === 'self' && !(operation.op === 'damage' && operation.scaled);
}

/** What one hit on the cast's target would be, before its source's power. */
function printedDamage<Unit extends Combatant>(
  operation: Damaging,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number {
  const bonus = operation.op === 'attack' ? attackBonusOf(cast.source.statuses) : 0;
  return totalOf(operation, cast, host) + bonus;
}

function hitOf<Unit extends Combatant>(
  operation: Damaging,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
  target: Unit,
): Hit<Unit> {
  const { source, origin, boosts = [] } = cast;
  const isAttack = operation.op === 'attack';
  const kind = isAttack ? 'attack' : 'effect';
  const type = isAttack ? host.attackType(source) : (operation.type ?? 'true');
  const printed = printedDamage(
    operation,
    cast.target === target ? cast : { ...cast, target },
    host,
  );
  // HP that a card costs its owner is as printed, however strong the owner is.
  if (isAsPrinted(operation)) {
    return { source, target, origin, kind, type, base: printed, percents: [] };
  }
  const base = Math.max(Math.sign(printed), nextAmount(host, source, 'damage', printed));
  return { source, target, origin, kind, type, base, percents: boosts };
}

/** The damage of a hit on each unit that it may reach, before block. */
function damageFigures<Unit extends Combatant>(
  operation: Damaging,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number[] {
  const to = operation.to === 'randomFoe' ? 'aoe' : operation.to;
  const targets = recipientsOf(host, cast, { ...operation, to }, 'target');
  if (targets.length > 0) {
    return targets.map((target) => damageOf(host, hitOf(operation, cast, host, target)));
  }
  // The target may have fallen to an earlier part of the same card.
  if (cast.target && (to ?? 'target') === 'target') {
    return [damageOf(host, hitOf(operation, cast, host, cast.target))];
  }
  return [unopposedDamageOf(hitOf(operation, cast, host, cast.target ?? cast.source))];
}

function timesOf<Unit extends Combatant>(
  operation: Damaging,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number {
  if (operation.op !== 'attack') return 1;
  return operation.hitsPer ? COUNTERS[operation.hitsPer](cast, host) : (operation.hits ?? 1);
}

function strike<Unit extends Combatant>(
  host: EffectHost<Unit>,
  cast: Cast<Unit>,
  hit: Hit<Unit>,
): void {
  const wasLivingFoe = isAlive(hit.target) && hit.target.side !== cast.source.side;
  dealHit(host, hit);
  if (cast.tally && wasLivingFoe && !isAlive(hit.target)) cast.tally.kills += 1;
}

function dealDamage<Unit extends Combatant>(
  operation: Damaging,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): void {
  const times = timesOf(operation, cast, host);
  const printed = printedDamage(operation, cast, host);
  markArea(host, cast, operation);
  // Thorns may kill the attacker part of the way through.
  for (let time = 0; time < times && (time === 0 || isAlive(cast.source)); time += 1) {
    const targets = recipientsOf(host, cast, operation, 'target');
    // Every hit is worked out first, so an early kill cannot weaken the rest of a sweep.
    const hits = targets.map((target) => hitOf(operation, cast, host, target));
    for (const hit of hits) strike(host, cast, hit);
  }
  // The fraction is carried once and last, so that all the hits are alike.
  if (!isAsPrinted(operation)) giveAmount(host, cast.source, 'damage', printed);
}

function describeHitsPer(counter: string, amount: number | string): Phrase {
  const hits = counter === 'energySpent' ? 'X' : 1;
  const effect = phrase(hits === 1 ? 'op.attack' : 'op.attackRepeated', { amount, hits });
  return phrase(`cardWord.hitsPer.${counter}`, { effect });
}

export const DAMAGE_OPERATIONS: SharedRules<keyof DamageOperationFields> = {
  attack: {
    reach: () => 'target',
    figures: damageFigures,
    describe(operation, reader) {
      const { hitsPer, to = 'target' } = operation;
      const { now } = reader;
      const amount = shownAmount(this, operation, reader, reader.scale('damage'));
      if (hitsPer && !now) return describeHitsPer(hitsPer, amount);
      const hits = now ? timesOf(operation, now.cast, now.host) : (operation.hits ?? 1);
      const blows = phrase(hits === 1 ? 'op.attack' : 'op.attackRepeated', { amount, hits });
      const effect =
        hitsPer === 'energySpent'
          ? phrase('cardWord.now.energySpent', { effect: blows, hits })
          : blows;
      const target = to === 'target' ? now?.cast.target : undefined;
      const dodged = target ? Math.min(hits, cancelledHitsOf(target)) : 0;
      if (dodged === 0) return effect;
      return phrase(dodged === hits ? 'op.dodged.all' : 'op.dodged.some', { effect, dodged });
    },
    run: dealDamage,
  },
  damage: {
    reach: () => 'target',
    figures: damageFigures,
    describe(operation, reader) {
      const percent = isAsPrinted(operation) ? 100 : reader.scale('damage');
      const amount = shownAmount(this, operation, reader, percent);
      return phrase(`op.damage.${operation.type ?? 'true'}`, { amount });
    },
    run: dealDamage,
  },
};
