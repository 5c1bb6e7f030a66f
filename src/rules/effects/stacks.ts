import type { Combatant } from './combatant';
import type { Cast, EffectHost } from './host';
import { HARMFUL_STATUSES, STATUS_RULES, STATUSES, type Status } from './statuses';

const FADING_EACH_TURN = STATUSES.filter((status) => STATUS_RULES[status].fades === 'eachTurn');

function setStacks<Unit extends Combatant>(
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

export function gainStacks<Unit extends Combatant>(
  host: EffectHost<Unit>,
  { source, origin }: Cast<Unit>,
  unit: Unit,
  { status, amount }: { readonly status: Status; readonly amount: number },
): void {
  if (source.side === 'foe' && !unit.freshStatuses.includes(status)) {
    unit.freshStatuses.push(status);
  }
  if (STATUS_RULES[status].tickDamagePerStack) {
    const applier = { id: source.id, origin, percent: host.scale(source, 'poison') };
    unit.appliers = { ...unit.appliers, [status]: applier };
  }
  setStacks(host, unit, status, unit.statuses[status] + amount);
  host.emit({ type: 'statusGained', targetId: unit.id, status, amount });
}

/** A status has just done its work, which costs a stack if that is how it fades. */
export function spendStack<Unit extends Combatant>(
  host: EffectHost<Unit>,
  unit: Unit,
  status: Status,
): void {
  if (STATUS_RULES[status].fades !== 'whenUsed') return;
  setStacks(host, unit, status, unit.statuses[status] - 1);
}

/** A turn has ended. */
export function ageStatuses<Unit extends Combatant>(host: EffectHost<Unit>, unit: Unit): void {
  for (const status of FADING_EACH_TURN) {
    if (unit.freshStatuses.includes(status)) continue;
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
