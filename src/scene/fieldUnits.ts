import type { Point, Tile } from '../rules/core/geometry';
import type { Status } from '../rules/effects/statuses';
import type { Look } from '../rules/heroes/look';

export type SceneStatuses = Readonly<Partial<Record<Status, number>>>;

/** What decides how a hero is drawn. An earlier release's scenes may lack gear, level and scars. */
export type SceneLook = Look;

/** Anything that stands on the field. Times are ticks, and distances the rules' units. */
export interface SceneBody extends Readonly<Point> {
  readonly id: number;
  readonly side: 'party' | 'foe';
  readonly previousX: number;
  readonly previousY: number;
  readonly facing: 1 | -1;
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly hurtAt: number;
}

export interface SceneBuff {
  readonly origin?: { readonly id: string };
  readonly modifiers: { readonly damageTaken?: number; readonly moveSpeed?: number };
}

interface FightingBody extends SceneBody {
  readonly attackedAt: number;
  readonly diedAt: number;
  readonly statuses: SceneStatuses;
  readonly buffs: readonly SceneBuff[];
}

export interface SceneHero extends FightingBody {
  readonly kind: 'hero';
  readonly hero: SceneLook & { readonly hero_display_name?: string };
  readonly path: readonly Tile[];
  readonly stance: object | null;
}

export interface SceneEnemy extends FightingBody {
  readonly kind: 'enemy';
  readonly defId: string;
  readonly phase: number;
  readonly state: 'moving' | 'blocked' | 'attacking' | 'dead';
  readonly mutations: readonly string[];
  readonly summoned: boolean;
  readonly spawnedAt: number;
  readonly castingUntil: number;
  readonly rageSeconds: number;
  readonly reachedBase: boolean;
  readonly attackRange: number;
}

export interface SceneSoldier extends FightingBody {
  readonly kind: 'soldier';
  readonly defId: string;
}

export interface SceneTower extends SceneBody {
  readonly kind: 'tower';
  readonly slot: number;
  readonly defId: string;
  readonly rally: Point;
}

export interface SceneBase extends SceneBody {
  readonly kind: 'base';
}

export interface SceneBlockade extends SceneBody {
  readonly kind: 'blockade';
  readonly tiles: readonly Tile[];
}

export type SceneFighter = SceneHero | SceneEnemy | SceneSoldier;

export type SceneUnit = SceneFighter | SceneTower | SceneBase | SceneBlockade;
