import { figuresOf } from '../../rules/battle/actors/towerFigures';
import type { Battle } from '../../rules/battle/battle';
import type { EnemyDef, TowerDef } from '../../rules/battle/definitions';
import { pointOnTrack, type Track } from '../../rules/battle/ground/lanes';
import { fromPixels, isWithin, TILE_UNITS, type Point } from '../../rules/core/geometry';
import { lookup } from '../../rules/core/table';
import { computeDamage } from '../../rules/effects/damage';

/** For each pixel of a blast's radius, and for each extra target, as a share of one more hit. */
const SPLASH_WORTH = 0.032;
const EXTRA_TARGET_WORTH = 0.82;
/** An ability, and a trigger that a branch comes with, as a share of the tower's damage. */
const ABILITY_WORTH = 0.35;
const TRIGGER_WORTH = 0.15;
/** On average, this share of the blow that kills is more than was needed. */
const OVERKILL = 0.5;
/** Keeps `computeDamage`'s rounding out of a ratio. */
const PROBE = 1000;

/** A tower that stands, or one that is being considered. */
export interface Post extends Point {
  readonly slot: number;
  readonly def: TowerDef;
  readonly abilities: number;
}

export function standingPosts({ state, catalogue }: Battle): Post[] {
  return state.towers.map(({ x, y, slot, defId, abilities }) => ({
    x,
    y,
    slot,
    def: lookup(catalogue.towers, defId),
    abilities: abilities.length,
  }));
}

export function reaches(post: Post, point: Point): boolean {
  return isWithin(post, point, fromPixels(post.def.range));
}

export interface Road {
  /** A point for every tile of a lane, from its portal on. */
  readonly steps: readonly Point[];
  /** How many of them a tower reaches. */
  covered(post: Post): number;
}

/** Every purchase is weighed on every road, so each is measured once. */
const roads = new WeakMap<Track, Road>();

export function roadOf(track: Track): Road {
  const known = roads.get(track);
  if (known) return known;
  const length = Math.floor(track.length / TILE_UNITS);
  const steps = Array.from({ length }, (_, step) => pointOnTrack(track, step * TILE_UNITS));
  const counts = new WeakMap<Post, number>();
  function covered(post: Post): number {
    const count = counts.get(post) ?? steps.filter((step) => reaches(post, step)).length;
    counts.set(post, count);
    return count;
  }
  const road = { steps, covered };
  roads.set(track, road);
  return road;
}

/** Damage a second to a crowd with no armour. */
export function outputOf(battle: Battle, { def, abilities }: Post): number {
  const { damagePerSecond, soldiers } = figuresOf(battle, def);
  const { splash = 0, extraTargets = 0 } = def.perks.modifiers ?? {};
  const hits = soldiers?.count ?? 1 + splash * SPLASH_WORTH + extraTargets * EXTRA_TARGET_WORTH;
  const extras = abilities * ABILITY_WORTH + (def.perks.triggers?.length ?? 0) * TRIGGER_WORTH;
  return damagePerSecond * hits * (1 + extras);
}

/** The share of a tower's output that gets through to an enemy with this HP, and is not wasted. */
export function effectivenessOf({ weapon }: TowerDef, enemy: EnemyDef, hp: number): number {
  if (enemy.flying && !weapon?.hitsAir) return 0;
  const share = computeDamage(PROBE, weapon?.damageType ?? 'physical', enemy, []) / PROBE;
  const blow = (weapon?.damage ?? 0) * share;
  return (share * hp) / (hp + blow * OVERKILL);
}
