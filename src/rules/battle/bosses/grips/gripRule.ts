import { centreOf, fromPixels, isWithin, tileAt, type Point } from '../../../core/geometry';
import { isOpen } from '../../../core/grid';
import { percentOf } from '../../../core/numbers';
import { findPath } from '../../../core/pathfinding';
import { phrase, type Phrase } from '../../../core/phrase';
import { pickOne } from '../../../core/random';
import { wound } from '../../../effects/hits';
import type { Reader } from '../../../effects/operationRule';
import type { Origin } from '../../../effects/vocabulary';
import { placeFixture } from '../../actors/spawning';
import { livingEnemy, livingUnit, type Battle } from '../../battle';
import { ticksOf, TICKS_PER_SECOND } from '../../clock';
import { standingHeroes } from '../../party';
import type { Enemy, HeroUnit, Unit } from '../../units';
import type { GripDef, GripKind } from '../definitions';
import { arenaBossOf, type Grip } from '../fight';

export interface Gripping<Kind extends GripKind = GripKind> {
  readonly battle: Battle;
  readonly boss: Enemy;
  readonly grip: Grip;
  readonly def: GripDef<Kind>;
}

/**
 * What ends a grip or spares the party: breaking its anchor, bringing one hero or every hero to its
 * spot, striking the boss, or discarding its cards.
 */
type Answer = 'break' | 'reach' | 'shelter' | 'strike' | 'discard';

export interface GripRule<Kind extends GripKind> {
  describe(def: GripDef<Kind>, reader: Reader): Phrase;
  /** Chooses what to go for as the warning starts. With `false` there is nothing, and no warning. */
  aim(gripping: Gripping<Kind>): boolean;
  bite?(gripping: Gripping<Kind>): void;
  /** Whether its time stands still while the boss is stunned. */
  readonly takesEffort?: boolean;
  /** Runs each tick from the bite. With `false` the grip is over. */
  hold(gripping: Gripping<Kind>): boolean;
  /** Gives back what the bite took. */
  release?(gripping: Gripping<Kind>): void;
  answer(gripping: Gripping<Kind>): Answer;
  /** How much of it is left, in percent, where that is not its anchor's HP. */
  left?(gripping: Gripping<Kind>): number;
}

export type GripRules<Kinds extends GripKind> = { readonly [Kind in Kinds]: GripRule<Kind> };

export function originOf(boss: Enemy): Origin {
  return { kind: 'enemy', id: boss.defId };
}

export function nameOfAnchor({ enemyId }: { readonly enemyId: string }): Phrase {
  return phrase(`enemy.${enemyId}.name`);
}

export function heroVictimOf({ battle, grip }: Gripping): HeroUnit | undefined {
  const unit = livingUnit(battle, grip.victimId);
  return unit?.kind === 'hero' ? unit : undefined;
}

export function anchorOf({ battle, grip }: Gripping): Enemy | undefined {
  return livingEnemy(battle, grip.anchorId);
}

export function placeAnchor({ battle, grip }: Gripping, enemyId: string): void {
  const anchor = placeFixture(battle, enemyId, grip.spot);
  // Nothing is more pressing, so whatever goes for the foremost enemy goes for it.
  anchor.toGoal = 0;
  grip.anchorId = anchor.id;
}

export function isNewSecond({ heldTicks }: Grip): boolean {
  return heldTicks % TICKS_PER_SECOND === 0;
}

/** Takes a share of maximum HP, past armour and block. */
export function drain({ battle, boss }: Gripping, target: Unit, percent: number): void {
  const base = Math.max(1, percentOf(target.maxHp, percent));
  const hit = { source: boss, target, origin: originOf(boss), base, percents: [] };
  wound(battle, { ...hit, kind: 'effect', type: 'true' }, base);
}

export function heroesAtSpot({ battle, grip }: Gripping): HeroUnit[] {
  const reach = fromPixels(battle.catalogue.battleTuning.boss.workReach);
  return standingHeroes(battle).filter((hero) => isWithin(hero, grip.spot, reach));
}

/** Each hero at the spot adds a tick of work. Says whether any is left to do. */
export function workOn(gripping: Gripping, seconds: number): boolean {
  gripping.grip.work += heroesAtSpot(gripping).length;
  return gripping.grip.work < ticksOf(seconds);
}

export function percentLeft(done: number, total: number): number {
  return Math.max(0, 100 - Math.floor((100 * done) / total));
}

/** In tenths of the distance. A screen is wider than it is tall, and has the hand at its foot. */
const BEARINGS = [
  [10, 0],
  [-10, 0],
  [9, -2],
  [-9, -2],
  [9, 4],
  [-9, 4],
] as const;

/** Any nearer, and a boss's figure or a tower would hide what is put there. */
const BOSS_ROOM = fromPixels(150);
const TOWER_ROOM = fromPixels(48);

/** Nobody should be sent to stand where the ground erupts. */
const VENT_ROOM = fromPixels(96);

function isByVent({ state }: Battle, point: Point): boolean {
  return state.features.some((each) => each.id === 'vent' && isWithin(each, point, VENT_ROOM));
}

function isInPlainView(battle: Battle, point: Point): boolean {
  const boss = arenaBossOf(battle);
  if (boss && isWithin(boss, point, BOSS_ROOM)) return false;
  return !battle.state.towers.some((tower) => isWithin(tower, point, TOWER_ROOM));
}

/** Open ground that a hero can walk to, about so many tiles from the wagon. */
export function spotAway(battle: Battle, tiles?: number): Point {
  const { state, terrain, catalogue } = battle;
  const wagon = tileAt(state.base);
  const start = tileAt(standingHeroes(battle)[0] ?? state.base);
  for (let far = tiles ?? catalogue.battleTuning.boss.errandTiles; far > 1; far -= 1) {
    const places = BEARINGS.map(([across, down]) => ({
      column: wagon.column + Math.round((far * across) / 10),
      row: wagon.row + Math.round((far * down) / 10),
    })).filter(
      (tile) =>
        isOpen(terrain.ground, tile) &&
        isInPlainView(battle, centreOf(tile)) &&
        !isByVent(battle, centreOf(tile)) &&
        findPath(terrain.ground, start, tile),
    );
    if (places.length > 0) return centreOf(pickOne(state.random, places));
  }
  return centreOf(start);
}
