import { percentOf, sumOf } from '../core/numbers';
import { isAlive, type Combatant } from './combatant';
import { computeDamage, NO_ARMOUR } from './damage';
import { carryFraction } from './fractions';
import type { EffectHost, Hit } from './host';
import { announce } from './queue';
import { catchSecondWind } from './secondWind';
import { spendStack } from './stacks';
import { statusesWith, type Status } from './statuses';

const CHANGING_DEALT = statusesWith('dealtPercent');
const CHANGING_TAKEN = statusesWith('takenPercent');
const CANCELLING = statusesWith('cancelsHit');
const ADDING_TAKEN = statusesWith('takenPerStack');
const RETALIATING = statusesWith('retaliationPerStack');
const FLARING = statusesWith('flareDamagePerStack');
const TICKING = statusesWith('tickDamagePerStack');

function isAttack(hit: Hit<Combatant>): boolean {
  return hit.kind === 'attack' || hit.kind === 'splash';
}

/** The hit's own percentages, and those of its source's statuses. */
function dealtPercentsOf(hit: Hit<Combatant>): number[] {
  const percents = [...hit.percents];
  if (!isAttack(hit)) return percents;
  for (const { status, value } of CHANGING_DEALT) {
    if (hit.source.statuses[status] > 0) percents.push(value);
  }
  return percents;
}

function addedByTarget<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): number {
  let added = 0;
  for (const { status, value } of ADDING_TAKEN) added += hit.target.statuses[status] * value;
  if (added === 0 || !isAttack(hit)) return 0;
  return Math.floor((added * host.scale(hit.source, 'damage')) / 100);
}

function softened<Unit extends Combatant>(
  host: EffectHost<Unit>,
  { source, target }: Hit<Unit>,
  damage: number,
): number {
  const limit = source.side === 'foe' && target.side === 'party' ? host.rule('heaviestBlow') : 0;
  return limit ? Math.min(damage, Math.max(1, percentOf(target.maxHp, limit))) : damage;
}

function isFromCard({ origin, target }: Hit<Combatant>): boolean {
  return origin.kind === 'card' && target.side === 'foe';
}

function passesBlock<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): boolean {
  if (hit.kind === 'poison') return true;
  return hit.target.block > 0 && isFromCard(hit) && host.rule('blockPierced') > 0;
}

/** Passes what a card's killing blow did not need on to another enemy, which may pass it on again. */
function spill<Unit extends Combatant>(
  host: EffectHost<Unit>,
  hit: Hit<Unit>,
  spare: number,
): void {
  if (spare <= 0 || !isFromCard(hit) || !host.rule('overkillSpills')) return;
  const { source, origin } = hit;
  const [target] = host.group({ source, origin }, 'aoe');
  if (!target) return;
  dealHit(host, {
    source,
    target,
    origin,
    kind: 'effect',
    type: 'true',
    base: spare,
    percents: [],
  });
}

/** What a hit would do now, before block. Intents and card text read it; `dealHit` applies it. */
export function damageOf<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): number {
  const defence = host.defence(hit);
  const percents = dealtPercentsOf(hit);
  // HP that a card costs its owner is as printed, however much damage the owner takes.
  if (hit.source !== hit.target) percents.push(...defence.percents);
  if (isAttack(hit)) {
    for (const { status, value } of CHANGING_TAKEN) {
      if (hit.target.statuses[status] > 0) percents.push(value);
    }
  }
  const plain = computeDamage(hit.base + addedByTarget(host, hit), hit.type, defence, percents);
  const damage = softened(host, hit, plain);
  return host.soften ? host.soften(hit, damage) : damage;
}

/** What it would do to someone with no armour and no statuses. */
export function unopposedDamageOf(hit: Hit<Combatant>): number {
  return computeDamage(hit.base, hit.type, NO_ARMOUR, dealtPercentsOf(hit));
}

/** How many of the next attacks' hits would miss it. */
export function cancelledHitsOf({ statuses }: Combatant): number {
  return sumOf(CANCELLING, ({ status }) => statuses[status]);
}

export function dealHit<Unit extends Combatant>(host: EffectHost<Unit>, hit: Hit<Unit>): void {
  const { source, target } = hit;
  if (!isAlive(target)) return;
  const cancelling = isAttack(hit) && CANCELLING.find(({ status }) => target.statuses[status] > 0);
  if (cancelling) {
    spendStack(host, target, cancelling.status);
    host.emit({ type: 'dodged', targetId: target.id });
    announce(host, 'dodge', { source: target, target: source });
    return;
  }
  const foretold = damageOf(host, hit);
  const damage = host.landed ? host.landed(hit, foretold) : foretold;
  const blocked = passesBlock(host, hit) ? 0 : Math.min(target.block, damage);
  target.block -= blocked;
  wound(host, hit, damage - blocked, blocked);
  if (isAttack(hit)) flare(host, target);
  if (source === target && hit.kind === 'effect' && hit.origin.kind === 'card') {
    announce(host, 'selfHarm', { source });
  }
  if (hit.kind !== 'attack') return;
  if (target.side === 'party' && isAlive(target)) {
    if (blocked > 0 && blocked === damage) host.cards.blowBlocked(target.id);
    announce(host, 'struck', { source: target, target: source });
  }
  announce(host, 'hit', { source, target });
  if (hit.critical) announce(host, 'crit', { source, target });
  retaliate(host, target, source);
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
  if (!isAlive(target)) catchSecondWind(host, target);
  if (isAlive(target)) {
    if (hpLost > 0 && isAttack(hit)) announce(host, 'hurt', { source: target, target: source });
  } else {
    host.emit({ type: 'died', ...between });
    if (source.side !== target.side) announce(host, 'kill', { source, target });
    announce(host, 'death', { source: target, target: source });
  }
  host.struck(hit, hpLost);
  spill(host, hit, isAlive(target) ? 0 : amount - hpLost);
}

/** A burn answers each blow on its holder, on the account of whoever lit it. */
function flare<Unit extends Combatant>(host: EffectHost<Unit>, holder: Unit): void {
  for (const { status, value } of FLARING) {
    if (holder.statuses[status] === 0 || !isAlive(holder)) continue;
    const applier = holder.appliers[status];
    const exact = (holder.statuses[status] * value * (applier?.percent ?? 100)) / 100;
    dealHit(host, {
      source: (applier && host.unit(applier.id)) ?? holder,
      target: holder,
      origin: { kind: status, id: status },
      kind: 'effect',
      type: 'true',
      base: Math.floor(exact),
      percents: [],
    });
    spendStack(host, holder, status);
  }
}

function retaliate<Unit extends Combatant>(
  host: EffectHost<Unit>,
  holder: Unit,
  attacker: Unit,
): void {
  for (const { status, value } of RETALIATING) {
    if (holder.statuses[status] === 0) continue;
    const exact = (holder.statuses[status] * value * host.scale(holder, 'damage')) / 100;
    dealHit(host, {
      source: holder,
      target: attacker,
      origin: { kind: status, id: status },
      kind: 'effect',
      type: 'true',
      base: carryFraction(holder, 'retaliation', exact),
      percents: [],
    });
    spendStack(host, holder, status);
  }
}

/** Each status that ticks does so once. The host decides when; `before` hears of each in turn. */
export function tickStatuses<Unit extends Combatant>(
  host: EffectHost<Unit>,
  holder: Unit,
  before?: (status: Status) => void,
): void {
  for (const { status, value } of TICKING) {
    const applier = holder.appliers[status];
    if (holder.statuses[status] === 0 || !applier) continue;
    const exact = (holder.statuses[status] * value * applier.percent) / 100;
    before?.(status);
    dealHit(host, {
      source: host.unit(applier.id) ?? holder,
      target: holder,
      origin: applier.origin,
      kind: 'poison',
      type: 'true',
      base: carryFraction(holder, 'poisonEffect', exact),
      percents: [],
    });
    spendStack(host, holder, status);
  }
}

export function restoreHp<Unit extends Combatant>(
  host: EffectHost<Unit>,
  patient: Unit,
  offered: number,
): void {
  const isParty = patient.side === 'party';
  if (!isAlive(patient) || offered <= 0 || (isParty && host.rule('healingBarred'))) return;
  const amount = Math.min(offered, patient.maxHp - patient.hp);
  if (isParty && offered > amount && host.rule('overhealBlocks')) {
    patient.block += offered - amount;
    host.emit({ type: 'blockGained', targetId: patient.id, amount: offered - amount });
  }
  if (amount <= 0) return;
  patient.hp += amount;
  host.emit({ type: 'healed', targetId: patient.id, amount });
}
