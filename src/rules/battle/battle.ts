import type { Point } from '../core/geometry';
import type { Power } from '../effects/combatant';
import type { EffectHost } from '../effects/host';
import type { Modifiers } from '../effects/modifiers';
import type { BattleCatalogue } from './definitions';
import type { BattleEvent, DefeatReason } from './events';
import type { FieldMap } from './fieldMap';
import type { Terrain } from './ground/terrain';
import type { BattleKind } from './kinds/battleKind';
import type { BattleSetup } from './setup';
import type { BattleState } from './state';
import type { Tally } from './tally';
import { inCommonShape } from './unitShape';
import type { Enemy, Unit } from './units';

/** How enemies get to their goal. */
export interface Route {
  /** The turn of an enemy that nothing is holding. */
  act(battle: Battle, enemy: Enemy): void;
  /** Moves an enemy at once along its way, or back if `distance` is negative. */
  shift(battle: Battle, enemy: Enemy, distance: number): void;
  /** Puts an enemy at a point, or as near to it as its way allows. */
  leap(battle: Battle, enemy: Enemy, point: Point): void;
  /** Runs once a tick, after every enemy has acted. */
  tidy?(battle: Battle): void;
}

/** What the party defends. */
export interface Objective {
  /** Without one there is no guard ring either. */
  readonly hasWagon: boolean;
  readonly lostAs: DefeatReason;
}

/** A battle in progress: its state, and what is worked out from that state and the setup. */
export interface Battle extends EffectHost<Unit> {
  readonly catalogue: BattleCatalogue;
  readonly setup: BattleSetup;
  readonly state: BattleState;
  readonly map: FieldMap;
  /** Replaced whenever the wagon reaches another tile. */
  terrain: Terrain;
  readonly kind: BattleKind;
  readonly route: Route;
  readonly objective: Objective;
  readonly units: Map<number, Unit>;
  /** Relics and boons, and the sum of their modifiers. */
  party: { readonly holdings: readonly Power[]; readonly modifiers: Modifiers };
  /** The events of the command or tick under way. */
  events: BattleEvent[];
  /** The measurements of every event handed out so far. */
  readonly tally: Tally;
  emit(event: BattleEvent): void;
}

export function takeId({ state }: Battle): number {
  state.nextId += 1;
  return state.nextId;
}

export function enlist<Kind extends Unit>(battle: Battle, roster: Kind[], recruit: Kind): Kind {
  const unit = inCommonShape(recruit);
  roster.push(unit);
  battle.units.set(unit.id, unit);
  return unit;
}

/** The roster without those who are leaving the field for good. */
export function dismiss<Kind extends Unit>(
  battle: Battle,
  roster: Kind[],
  isLeaving: (unit: Kind) => boolean,
): Kind[] {
  if (!roster.some(isLeaving)) return roster;
  for (const unit of roster.filter(isLeaving)) battle.units.delete(unit.id);
  return roster.filter((unit) => battle.units.has(unit.id));
}

/** The living unit with this id, if there is one. */
export function livingUnit(battle: Battle, id: number | null | undefined): Unit | undefined {
  const unit = id === null || id === undefined ? undefined : battle.units.get(id);
  return unit && unit.hp > 0 ? unit : undefined;
}

export function livingEnemy(battle: Battle, id: number | null | undefined): Enemy | undefined {
  const unit = livingUnit(battle, id);
  return unit?.kind === 'enemy' ? unit : undefined;
}

/** Where an effect that needs a place happens. */
export function focusOf(cast: { point?: Point; target?: Point; source: Point }): Point {
  const { x, y } = cast.point ?? cast.target ?? cast.source;
  return { x, y };
}
