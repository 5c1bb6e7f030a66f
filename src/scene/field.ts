import type { DareDef, DareOffer, DareStatus } from '../rules/battle/dares/definitions';
import type { FieldMap } from '../rules/battle/fieldMap';
import type { AreaLook } from '../rules/battle/fieldVocabulary';
import type { Darkness } from '../rules/battle/kinds/battleKind';
import type { Mark } from '../rules/battle/mark';
import type { FittedModule, Mount } from '../rules/battle/modules/definitions';
import type { Patch } from '../rules/battle/shapes/footprint';
import type { Point, Tile } from '../rules/core/geometry';
import type { Scaled } from '../rules/effects/combatant';
import type { Phrase } from '../rules/core/phrase';
import type { DamageType } from '../rules/effects/damage';
import type { SceneBossFight } from './bossFight';
import type { SceneEventOf } from './fieldEvents';
import type { SceneDevice, SceneFeature } from './fieldFeatures';
import type {
  SceneBase,
  SceneBlockade,
  SceneEnemy,
  SceneHero,
  SceneSoldier,
  SceneTower,
  SceneUnit,
} from './fieldUnits';
import type { SceneGuard } from './showdown';

export interface SceneShot {
  readonly sourceId: number;
  readonly targetId: number;
  readonly look: string | null;
  readonly type: DamageType;
  readonly from: Point;
  readonly to: Point;
  readonly releasedAt: number;
  readonly landsAt: number;
}

/** Ground within `radius` of the segment from `start` to `end`, but not within `inner` of it. */
export interface SceneArea {
  readonly kind: 'zone' | 'warning';
  readonly look: AreaLook;
  readonly sourceId: number;
  readonly hostile: boolean;
  readonly start: Point;
  readonly end: Point;
  readonly radius: number;
  readonly inner: number;
  /** A device stands for it, so it is not drawn. */
  readonly isUnmarked?: true;
  readonly totalTicks: number;
  readonly ticksLeft: number;
}

/** What a card has left on the ground. */
export interface SceneLingering {
  readonly kind: 'ward' | 'cloud' | 'trap';
  readonly cardId: string;
  readonly footprint: Patch;
  readonly ticksLeft: number;
}

export interface SceneState {
  readonly tick: number;
  readonly base: SceneBase;
  readonly heroes: readonly SceneHero[];
  readonly enemies: readonly SceneEnemy[];
  readonly soldiers: readonly SceneSoldier[];
  readonly towers: readonly SceneTower[];
  readonly blockades: readonly SceneBlockade[];
  readonly detour: (Point & { readonly radius: number }) | null;
  readonly shots: readonly SceneShot[];
  readonly areas: readonly SceneArea[];
  readonly lingering?: readonly SceneLingering[];
}

export type Side = 'east' | 'south' | 'west' | 'north';

export interface SceneGuardRing {
  readonly radiusTiles: number;
  /** How many enemies are on each side, or still to come from it. */
  readonly pressure: Readonly<Record<Side, number>>;
  readonly rift: Side | undefined;
  readonly isGuarded: boolean;
}

/** Inclusive, in tiles. */
export interface SceneSquare {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface SceneModule extends FittedModule {
  readonly mount: Mount;
  /** In percent. */
  readonly charge: number;
  readonly actedAt: number;
  readonly isJammed: boolean;
}

export interface SceneDare extends Pick<DareDef, 'sense' | 'amount'>, Pick<DareOffer, 'prize'> {
  readonly says: Phrase;
  /** The same in a few words. */
  readonly saysBriefly?: Phrase;
  readonly status: DareStatus;
  readonly isBegun: boolean;
  readonly count: number;
  readonly secondsLeft: number | null;
}

/** All that a battle can bring on stage, so that it is baked before it is needed. */
export interface SceneCast {
  readonly enemies: readonly { readonly id: string; readonly phases: number }[];
  readonly soldierIds: readonly string[];
  readonly mutationIds: readonly string[];
}

/**
 * All that the stage may know of a battle. It is a window on the simulation and not a copy, so it
 * is only for reading on the spot.
 */
export interface FieldScene {
  readonly map: FieldMap;
  readonly state: SceneState;
  readonly units: ReadonlyMap<number, SceneUnit>;
  readonly hasWagon: boolean;
  readonly waveCount: number;
  /** Time stands still for a pick or a showdown, and for good once there is a result. */
  isStopped(): boolean;
  isBoss(unit: SceneUnit): boolean;
  isFixture?(enemy: SceneEnemy): boolean;
  isFlying(enemy: SceneEnemy): boolean;
  isStunned(unit: SceneUnit): boolean;
  /** Whether it deserves an arrow while out of sight. If this is missing, every enemy does. */
  isThreat?(enemy: SceneEnemy): boolean;
  isOpen(tile: Tile): boolean;
  /** The guard of the boss on the field, where it has one. */
  guard?(): SceneGuard | null;
  guardRing(): SceneGuardRing | null;
  rangeSquareOf(hero: SceneHero): SceneSquare;
  /** In pixels: of a tower that stands, or of one that might be built. */
  towerRangeOf(towerId: string, standing?: SceneTower): number;
  hasRallyFlag(tower: SceneTower): boolean;
  soldiersOf(towerId: string): readonly string[];
  /** What can be built on an empty slot, or what its tower can become. */
  towersOfferedOn(slot: number): readonly string[];
  /** How a card or skill that is aimed at the ground comes down. Its radius is in pixels. */
  landingOf(cast: SceneEventOf<'cardPlayed' | 'skillCast' | 'potionUsed'>): {
    radius: number;
    isBlast: boolean;
  };
  features?(): readonly SceneFeature[];
  device?(): SceneDevice | undefined;
  marks?(): readonly Mark[];
  modules?(): readonly SceneModule[];
  /** The percentage of a printed amount that the wagon's modules give now. */
  moduleScale?(what: Scaled): number;
  readonly isFarFlung?: boolean;
  isWagonLame?(): boolean;
  darkness?(): Darkness | null;
  /** Whether only its eyes show. */
  isUnseen?(enemy: SceneEnemy): boolean;
  dare?(): SceneDare | null;
  bossFight?(): SceneBossFight | null;
  cast(): SceneCast;
}
