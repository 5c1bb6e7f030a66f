import { isAlive, type Combatant } from './combatant';
import { computeDamage } from './damage';
import type { EffectHost, Hit } from './host';
import { announce } from './queue';

export const WEAK_PERCENT = 75;
export const VULNERABLE_PERCENT = 150;
export const FOCUS_PERCENT = 200;

function isAttack(hit: Hit<Combatant>): boolean {
  return hit.kind === 'attack' || hit.kind === 'splash';
}

/** What a hit would do now, before block. Intents and card text read it; `dealHit` applies it. */
export function damageOf<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): number {
  const defence = host.defence(hit);
  // A price paid in one's own blood is what the card says, however frail or tough its payer.
  const percents = [...hit.percents, ...(hit.source === hit.target ? [] : defence.percents)];
  if (isAttack(hit) && hit.source.statuses.weak > 0) percents.push(WEAK_PERCENT);
  if (isAttack(hit) && hit.target.statuses.vulnerable > 0) percents.push(VULNERABLE_PERCENT);
  return computeDamage(hit.base, hit.type, defence, percents);
}

export function dealHit<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): void {
  const { source, target } = hit;
  if (!isAlive(target)) return;
  if (isAttack(hit) && target.statuses.dodge > 0) {
    target.statuses.dodge -= 1;
    host.emit({ type: 'dodged', targetId: target.id });
    return;
  }
  const damage = damageOf(host, hit);
  const blocked = hit.kind === 'poison' ? 0 : Math.min(target.block, damage);
  target.block -= blocked;
  wound(host, hit, damage - blocked, blocked);
  if (hit.kind !== 'attack') return;
  announce(host, 'hit', { source, target });
  if (hit.critical) announce(host, 'crit', { source, target });
  if (target.statuses.thorns > 0) prick(host, target, source);
}

/** Takes HP outright, past armour and block. */
export function wound<Unit extends Combatant>(
  host: EffectHost<Unit>,
  hit: Hit<Unit>,
  amount: number,
  blocked = 0,
): void {
  const { source, target, origin, kind } = hit;
  const hpLost = Math.min(target.hp, amount);
  const between = { sourceId: source.id, targetId: target.id, origin };
  const critical = hit.critical ?? false;
  target.hp -= hpLost;
  host.emit({ type: 'damaged', ...between, kind, amount, hpLost, blocked, critical });
  if (isAlive(target)) {
    if (hpLost > 0 && isAttack(hit)) announce(host, 'hurt', { source: target, target: source });
  } else {
    host.emit({ type: 'died', ...between });
    if (source.side !== target.side) announce(host, 'kill', { source, target });
    announce(host, 'death', { source: target, target: source });
  }
  host.struck(hit, hpLost);
}

function prick<Unit extends Combatant>(host: EffectHost<Unit>, holder: Unit, attacker: Unit): void {
  dealHit(host, {
    source: holder,
    target: attacker,
    origin: { kind: 'thorns', id: 'thorns' },
    kind: 'effect',
    type: 'true',
    base: holder.statuses.thorns,
    percents: [host.scale(holder, 'damage')],
  });
}

/** Poison acts, then fades by one. The host decides when. */
export function sufferPoison<Unit extends Combatant>(host: EffectHost<Unit>, victim: Unit): void {
  const { poisoner } = victim;
  if (victim.statuses.poison === 0 || !poisoner) return;
  dealHit(host, {
    source: host.unit(poisoner.id) ?? victim,
    target: victim,
    origin: poisoner.origin,
    kind: 'poison',
    type: 'true',
    base: victim.statuses.poison,
    percents: [poisoner.percent],
  });
  victim.statuses.poison -= 1;
}

export function restoreHp<Unit extends Combatant>(
  host: EffectHost<Unit>,
  patient: Unit,
  offered: number,
): void {
  const amount = Math.min(offered, patient.maxHp - patient.hp);
  if (!isAlive(patient) || amount <= 0) return;
  patient.hp += amount;
  host.emit({ type: 'healed', targetId: patient.id, amount });
}
