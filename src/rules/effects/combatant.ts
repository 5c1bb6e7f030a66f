import { noStatuses, type Stacks, type Status } from './statuses';
import type { Origin, Traits } from './vocabulary';

export type Side = 'party' | 'foe';

export interface Power {
  readonly origin: Origin;
  readonly traits: Traits;
}

/** Whoever last applied a status that ticks: its damage scales with them, and its kill is theirs. */
interface Applier {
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
  statuses: Stacks;
  /** Statuses an enemy applied this turn, which do not age until the next. */
  freshStatuses: Status[];
  appliers: Readonly<Partial<Record<Status, Applier>>>;
  powers: Power[];
  /** Counts and cooldowns of its triggers. */
  counters: Record<string, number>;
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
    appliers: {},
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
