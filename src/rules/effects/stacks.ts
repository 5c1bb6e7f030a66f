import { percentOf } from '../core/numbers';
import type { Combatant, Scaled } from './combatant';
import type { Cast, EffectHost } from './host';
import { announce } from './queue';
import { HARMFUL_STATUSES, STATUS_RULES, STATUSES, statusesWith, type Status } from './statuses';
import { capOf } from './resources';

const KEEPING_BLOCK = statusesWith('keepsBlock');
const FADING_EACH_TURN = STATUSES.filter((status) => STATUS_RULES[status].fades === 'eachTurn');

export function setStacks<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
  status: Status,
  stacks: number,
): void {
  const clamped = Math.max(0, stacks);
  if (unit.statuses[status] === clamped) return;
  unit.statuses[status] = clamped;
  if (STATUS_RULES[status].modifiersPerStack) host.changed(unit);
}

/** For a status that deals or heals later, which of its applier's powers it grows with. */
function scaledAs(status: Status): Scaled | undefined {
  const { tickDamagePerStack, flareDamagePerStack, tickHealPerStack } = STATUS_RULES[status];
  if (tickDamagePerStack) return 'poison';
  if (flareDamagePerStack) return 'damage';
  return tickHealPerStack ? 'heal' : undefined;
}

/** Each freeze takes more stacks than the last, so nobody is kept frozen for good. */
function freezeIfDue<Unit extends Combatant>(
  host: EffectHost<Unit>,
  cast: Cast<Unit>,
  unit: Unit,
  status: Status,
): void {
  const { freezesAt } = STATUS_RULES[status];
  if (!freezesAt || unit.statuses.frozen > 0) return;
  const freezes = (unit.counters.freezes ?? 0) + 1;
  if (unit.statuses[status] < freezesAt * freezes) return;
  unit.counters.freezes = freezes;
  setStacks(host, unit, status, unit.statuses[status] - freezesAt * freezes);
  gainStacks(host, cast, unit, { status: 'frozen', amount: 1 });
  announce(host, 'freeze', { source: cast.source, target: unit });
}

export function gainStacks<Unit extends Combatant>(
  host: EffectHost<Unit>,
  cast: Cast<Unit>,
  unit: Unit,
  { status, amount: offered }: { readonly status: Status; readonly amount: number },
): void {
  const { source, origin } = cast;
  const { overflows, haltSeconds } = STATUS_RULES[status];
  const amount = overflows ? offered : Math.min(offered, capOf(status) - unit.statuses[status]);
  if (amount === 0) return;
  if (source.side === 'foe' && !unit.freshStatuses.includes(status)) {
    unit.freshStatuses.push(status);
  }
  const scaled = scaledAs(status);
  if (scaled) {
    const applier = { id: source.id, origin, percent: host.scale(source, scaled) };
    unit.appliers = { ...unit.appliers, [status]: applier };
  }
  setStacks(host, unit, status, unit.statuses[status] + amount);
  host.emit({ type: 'statusGained', targetId: unit.id, status, amount });
  if (haltSeconds) host.halt?.(unit, haltSeconds);
  freezeIfDue(host, cast, unit, status);
  while (overflows && unit.statuses[status] >= capOf(status)) {
    loseStacks(host, unit, status, capOf(status));
    announce(host, 'overflow', { source: unit });
  }
}

/** Takes so many stacks away, or all of them. */
export function loseStacks<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
  status: Status,
  amount = unit.statuses[status],
): void {
  setStacks(host, unit, status, unit.statuses[status] - amount);
}

/** A status has just done its work, which costs a stack if that is how it fades. */
export function spendStack<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
  status: Status,
): void {
  if (STATUS_RULES[status].fades !== 'whenUsed') return;
  if (status === 'poison' && unit.side === 'foe' && host.rule('poisonLasts')) return;
  setStacks(host, unit, status, unit.statuses[status] - 1);
}

function keptBlockOf<Unit extends Combatant>(host: EffectHost<Unit>, unit: Unit): number {
  if (unit.block === 0 || unit.side !== 'party') return 0;
  return percentOf(unit.block, Math.min(100, host.rule('blockKept')));
}

/** A turn has begun, so block is gone unless a status or a changed rule keeps it. */
export function expireBlock<Unit extends Combatant>(host: EffectHost<Unit>, unit: Unit): void {
  const keeping = KEEPING_BLOCK.find(({ status }) => unit.statuses[status] > 0);
  if (keeping) spendStack(host, unit, keeping.status);
  else unit.block = keptBlockOf(host, unit);
}

function isLastingHex<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
  status: Status,
): boolean {
  const isHex = unit.side === 'foe' && (status === 'weak' || status === 'vulnerable');
  return isHex && unit.statuses[status] > 0 && host.rule('hexesLast') > 0;
}

/** A turn has ended. */
export function ageStatuses<Unit extends Combatant>(host: EffectHost<Unit>, unit: Unit): void {
  for (const status of FADING_EACH_TURN) {
    if (unit.freshStatuses.includes(status)) continue;
    if (isLastingHex(host, unit, status)) continue;
    setStacks(host, unit, status, unit.statuses[status] - 1);
  }
  unit.freshStatuses = [];
}

export function removeHarmfulStatuses<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
): void {
  for (const status of HARMFUL_STATUSES) setStacks(host, unit, status, 0);
}
