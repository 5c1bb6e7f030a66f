import { pickOne } from '../core/random';
import type { Combatant } from './combatant';
import { carryFraction } from './fractions';
import { dealHit, restoreHp } from './hits';
import type { EffectHost } from './host';
import { spendStack } from './stacks';
import { statusesWith } from './statuses';

const PUNISHING = statusesWith('healingDealtPerStack');
const MENDING = statusesWith('tickHealPerStack');

/** A healer with zeal hurts a random opponent by what it offered, whether or not that was needed. */
export function punishWithHealing<Unit extends Combatant>(
  host: EffectHost<Unit>,
  source: Unit,
  offered: number,
): void {
  for (const { status, value } of PUNISHING) {
    const base = offered * value * source.statuses[status];
    if (base === 0) continue;
    const origin = { kind: status, id: status };
    const foes = host.group({ source, origin }, 'aoe');
    if (foes.length === 0) return;
    const target = pickOne(host.random, foes);
    dealHit(host, { source, target, origin, kind: 'effect', type: 'true', base, percents: [] });
  }
}

/** Each status that heals does so once, on the account of whoever gave it. */
export function tickHealing<Unit extends Combatant>(host: EffectHost<Unit>, holder: Unit): void {
  for (const { status, value } of MENDING) {
    if (holder.statuses[status] === 0) continue;
    const applier = holder.appliers[status];
    const exact = (holder.statuses[status] * value * (applier?.percent ?? 100)) / 100;
    const offered = carryFraction(holder, 'healEffect', exact);
    restoreHp(host, holder, offered);
    punishWithHealing(host, (applier && host.unit(applier.id)) ?? holder, offered);
    spendStack(host, holder, status);
  }
}
