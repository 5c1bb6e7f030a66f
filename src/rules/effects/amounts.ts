import type { Combatant, Scaled } from './combatant';
import { COUNTERS } from './conditions';
import { carryFraction, nextWhole } from './fractions';
import type { Cast, EffectHost } from './host';
import type { Quantified } from './vocabulary';

/** The printed amount with its bonus counted in. It may have a fraction. */
export function totalOf<Unit extends Combatant>(
  { amount, bonus }: Quantified,
  cast: Cast<Unit>,
  host: EffectHost<Unit>,
): number {
  return bonus ? amount + bonus.each * COUNTERS[bonus.per](cast, host) : amount;
}

/** What this source would really give for a printed amount. Asking changes nothing. */
export function nextAmount<Unit extends Combatant>(
  host: EffectHost<Unit>,
  source: Unit,
  what: Scaled,
  printed: number,
): number {
  return nextWhole(source, `${what}Effect`, (printed * host.scale(source, what)) / 100);
}

/** The same amount, given. The party keeps the fraction for next time; an enemy loses it. */
export function giveAmount<Unit extends Combatant>(
  host: EffectHost<Unit>,
  source: Unit,
  what: Scaled,
  printed: number,
): number {
  if (source.side === 'foe') return nextAmount(host, source, what, printed);
  return carryFraction(source, `${what}Effect`, (printed * host.scale(source, what)) / 100);
}
