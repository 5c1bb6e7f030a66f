import type { Origin, Status, Traits } from './vocabulary';

export type Side = 'party' | 'foe';

export interface Power {
  readonly origin: Origin;
  readonly traits: Traits;
}

/** Whoever last poisoned a combatant: its damage scales with them, and its kill is theirs. */
export interface Poisoner {
  readonly id: number;
  readonly origin: Origin;
  readonly percent: number;
}

/** Anyone that effects act on, in a duel or in the field. */
export interface Combatant {
  readonly id: number;
  readonly side: Side;
  hp: number;
  maxHp: number;
  block: number;
  statuses: Record<Status, number>;
  /** Statuses an enemy applied this turn, which do not age until the next. */
  freshStatuses: Status[];
  poisoner: Poisoner | null;
  powers: Power[];
  /** Counts and cooldowns of its triggers. */
  counters: Record<string, number>;
}

export function noStatuses(): Record<Status, number> {
  return { poison: 0, weak: 0, vulnerable: 0, strength: 0, thorns: 0, dodge: 0, focus: 0 };
}

export function createCombatant(id: number, side: Side, hp: number, maxHp = hp): Combatant {
  return {
    id,
    side,
    hp,
    maxHp,
    block: 0,
    statuses: noStatuses(),
    freshStatuses: [],
    poisoner: null,
    powers: [],
    counters: {},
  };
}

export function isAlive(combatant: Combatant): boolean {
  return combatant.hp > 0;
}

export function isWounded(combatant: Combatant): boolean {
  return combatant.hp * 2 <= combatant.maxHp;
}

export function isHarmful(status: Status): boolean {
  return status === 'poison' || status === 'weak' || status === 'vulnerable';
}

/** Weak and vulnerable are counted in turns. */
export function ageStatuses(combatant: Combatant): void {
  for (const status of ['weak', 'vulnerable'] as const) {
    if (combatant.freshStatuses.includes(status)) continue;
    combatant.statuses[status] = Math.max(0, combatant.statuses[status] - 1);
  }
  combatant.freshStatuses = [];
}
