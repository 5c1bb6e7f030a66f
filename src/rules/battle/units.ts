import { toWhole, type Point, type Tile } from '../core/geometry';
import { createCombatant, type Combatant, type Power, type Side } from '../effects/combatant';
import type { Modifiers } from '../effects/modifiers';
import type { Origin } from '../effects/vocabulary';
import type { Hero } from '../heroes/definitions';
import type { HeroStats } from '../heroes/stats';
import type { Priority, Stance } from './fieldVocabulary';

/** The tick of something that has not happened. */
export const NEVER = -1_000_000;

export interface Buff {
  /** Names the content that gave it and what it does. */
  readonly id: string;
  readonly origin: Origin;
  readonly modifiers: Modifiers;
  stacks: number;
  until: number | null;
}

/** What everything on the field has. Times are ticks. */
export interface Body extends Combatant, Point {
  /** Where it was a tick ago, for drawing between ticks. */
  previousX: number;
  previousY: number;
  facing: 1 | -1;
  nextAttackAt: number;
  attackedAt: number;
  hurtAt: number;
  diedAt: number;
  stunnedUntil: number;
  /** Whom it is attacking or going for. */
  targetId: number | null;
  buffs: Buff[];
  /** Its perks, and the sum of their modifiers and its buffs. `refreshUnit` keeps them current. */
  holdings: readonly Power[];
  modifiers: Modifiers;
}

export interface HeroUnit extends Body {
  readonly kind: 'hero';
  /** Its level, EXP and equipment. Its HP during a battle is the unit's. */
  readonly hero: Hero;
  home: Tile;
  stats: HeroStats;
  /** The tiles it has yet to walk. */
  path: Tile[];
  /** The enemy in its melee lock. */
  heldId: number | null;
  stance: (Stance & { readonly cardId: string }) | null;
}

export type EnemyState = 'moving' | 'blocked' | 'attacking' | 'dead';

export interface Enemy extends Body {
  readonly kind: 'enemy';
  readonly defId: string;
  /** An index of `state.waves`. */
  waveIndex: number;
  lane: number;
  /** Summons and offspring carry no mutation and pay nothing. */
  readonly summoned: boolean;
  /** The kind of enemy that summoned it or left it behind. */
  readonly parentDefId: string | null;
  readonly mutations: readonly string[];
  readonly spawnedAt: number;
  /** Its own place across the lane, so that a column does not walk in single file. */
  readonly offset: Point;
  /** Its next step, while it marches in a pack's formation. */
  post: Point | null;
  state: EnemyState;
  blockerId: number | null;
  /** How far it has come along its lane, and how far it has to go, in units. */
  travelled: number;
  toGoal: number;
  /** The last signpost that it reached. */
  visitedDetourId: number | null;
  /** It stands still until then, while a pattern winds up. */
  castingUntil: number;
  /** How many of its boss phases have begun. */
  phase: number;
  /** The ids of the boss powers that it has lost for good. */
  brokenPowers: readonly string[];
  rageSeconds: number;
  reachedBase: boolean;
  /** In units, and units a tick. */
  speed: number;
  attackRange: number;
  detectRange: number;
}

export interface Soldier extends Body {
  readonly kind: 'soldier';
  defId: string;
  /** `null` for one that was called up for a while. */
  readonly towerId: number | null;
  readonly leavesAt: number | null;
  post: Point;
  heldId: number | null;
}

export interface Tower extends Body {
  readonly kind: 'tower';
  readonly slot: number;
  defId: string;
  spent: number;
  abilities: string[];
  priority: Priority;
  rally: Point;
}

/** The wagon, or the lives. It is also the source of tactics and spells. */
export interface Base extends Body {
  readonly kind: 'base';
}

export interface Blockade extends Body {
  readonly kind: 'blockade';
  readonly tiles: readonly Tile[];
  ticksLeft: number;
}

export type Defender = HeroUnit | Soldier;

export type Unit = HeroUnit | Enemy | Soldier | Tower | Base | Blockade;

export function createBody(id: number, side: Side, at: Point, hp: number, maxHp = hp): Body {
  return {
    x: at.x,
    y: at.y,
    ...createCombatant(id, side, hp, maxHp),
    previousX: at.x,
    previousY: at.y,
    facing: 1,
    nextAttackAt: 0,
    attackedAt: NEVER,
    hurtAt: NEVER,
    diedAt: NEVER,
    stunnedUntil: NEVER,
    targetId: null,
    buffs: [],
    holdings: [],
    modifiers: {},
  };
}

/** The `waveIndex` of a fixture. */
export const NO_WAVE = -1;

/** A thing to break, such as a barricade: it stays put, never attacks, and belongs to no wave. */
export function isFixture(unit: Unit): boolean {
  return unit.kind === 'enemy' && unit.waveIndex === NO_WAVE;
}

export function face(body: Body, toward: Point): void {
  if (toward.x !== body.x) body.facing = toward.x > body.x ? 1 : -1;
}

/** A point's coordinates may be boxed numbers, and a unit's should never be. */
export function slideTo(body: Body, point: Point): void {
  body.x = toWhole(point.x);
  body.y = toWhole(point.y);
}

export function walkTo(body: Body, point: Point): void {
  face(body, point);
  slideTo(body, point);
}

/** Moves it with no steps in between to draw. */
export function placeAt(body: Body, point: Point): void {
  slideTo(body, point);
  body.previousX = body.x;
  body.previousY = body.y;
}

export function positionOf(body: Point): Point {
  return { x: body.x, y: body.y };
}
