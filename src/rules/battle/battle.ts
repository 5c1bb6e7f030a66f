import type { Dealer } from '../cards/dealer';
import type { Point, Tile } from '../core/geometry';
import type { Power } from '../effects/combatant';
import type { EffectHost } from '../effects/host';
import type { Modifiers } from '../effects/modifiers';
import type { BattleCatalogue } from './definitions';
import type { BattleEvent, DefeatReason } from './events';
import type { FieldMap } from './fieldMap';
import type { Terrain } from './ground/terrain';
import type { Darkness, Goal, Task } from './kinds/battleKind';
import type { Mark } from './mark';
import type { BattleSetup } from './setup';
import type { BattleState } from './state';
import type { Tally } from './tally';
import { inCommonShape } from './unitShape';
import type { Defender, Enemy, HeroUnit, Unit } from './units';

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

/** The rules that make one kind of battle differ from another. Any of them is lost the same way. */
export interface BattleKind {
  /** Sets the field up, once the party is on it. */
  open(battle: Battle): Task;
  /** Runs once a tick while a wave does. */
  advance?(battle: Battle): void;
  /** While this holds, cleared waves bring no break, and wave time runs on. */
  keepsWaveOpen?(battle: Battle): boolean;
  /** Whether the party has set about its task, which starts the first wave uncalled. */
  isBegun?(battle: Battle): boolean;
  /** No hero, tower or card can single out an enemy for which this holds. */
  hides?(battle: Battle, enemy: Enemy): boolean;
  /** Such a hero neither fights nor plays its cards. */
  hasHandsFull?(battle: Battle, hero: HeroUnit): boolean;
  /** Whom an enemy goes for, before any hero that it detects. */
  preyOf?(battle: Battle, enemy: Enemy): Defender | undefined;
  /** Runs as an enemy is killed, whether by a tick or by a command. */
  killed?(battle: Battle, enemy: Enemy): void;
  /** Whether the kind, and not their triggers, decides what bosses do. */
  readonly drivesBosses?: boolean;
  /** Where a hero who is sent to a tile really goes. */
  steer?(battle: Battle, hero: HeroUnit, tile: Tile): Tile;
  /** For a kind whose waves keep to a timetable. */
  ticksToNextWave?(battle: Battle): number | null;
  /** For a kind that a horde overruns if it drags on. */
  ticksToPursuit?(battle: Battle): number;
  /** For a kind whose horde can be left behind again: how long it has attacked in all. */
  ticksCaught?(battle: Battle): number;
  /** Once the first has been called, no wave can be: the kind starts them. */
  readonly startsOwnWaves?: boolean;
  /** Runs once a hero has been ordered to move. */
  hearOrder?(battle: Battle, hero: HeroUnit): void;
  /** Whether heroes have work all over the field, so that all of it should be in view. */
  readonly isFarFlung?: boolean;
  isWagonLame?(battle: Battle): boolean;
  darkness?(battle: Battle): Darkness | null;
  isWon(battle: Battle): boolean;
  goal?(battle: Battle): Goal;
  marks?(battle: Battle): readonly Mark[];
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
  /** As the mode handed it over. */
  readonly given: BattleSetup;
  /** The same, unless the waves are endless: then it is replaced as they go by. */
  setup: BattleSetup;
  readonly state: BattleState;
  readonly dealer: Dealer<Unit>;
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
