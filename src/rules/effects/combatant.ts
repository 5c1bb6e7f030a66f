import { noStatuses, type Stacks, type Status } from './statuses';
import type { Origin, Perks } from './vocabulary';

export type Side = 'party' | 'foe';

export interface Power {
  readonly origin: Origin;
  readonly perks: Perks;
}

/** Whoever last applied a status that ticks: its damage scales with them, and its kill is theirs. */
interface Applier {
  readonly id: number;
  readonly origin: Origin;
  readonly percent: number;
}

/** The amounts that grow with their source. */
export type Scaled = 'damage' | 'block' | 'heal' | 'poison';

/** The amounts whose fractions a combatant carries over. */
export type Carried =
  `${Scaled}Effect` | 'retaliation' | 'damage' | 'attackTicks' | 'lifesteal' | 'exp' | 'gold';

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
  /** In hundredths. */
  readonly fractions: Partial<Record<Carried, number>>;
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
    fractions: {},
  };
}

/** A copy that effects can act on. It shares only what they never change. */
export function copyCombatant<Unit extends Combatant>(unit: Unit): Unit {
  return {
    ...unit,
    statuses: { ...unit.statuses },
    freshStatuses: [...unit.freshStatuses],
    powers: [...unit.powers],
    counters: { ...unit.counters },
    fractions: { ...unit.fractions },
  };
}

export function isAlive(combatant: Pick<Combatant, 'hp'>): boolean {
  return combatant.hp > 0;
}

export function isWounded(combatant: Combatant): boolean {
  return combatant.hp * 2 <= combatant.maxHp;
}
