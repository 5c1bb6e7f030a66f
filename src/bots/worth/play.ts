import type { Battle } from '../../rules/battle/battle';
import { armourOf } from '../../rules/battle/combat/qualities';
import type { Enemy, HeroUnit, Unit } from '../../rules/battle/units';
import { TILE_UNITS } from '../../rules/core/geometry';
import { computeDamage, type DamageType } from '../../rules/effects/damage';
import type { Cast } from '../../rules/effects/host';
import { urgencyOf } from '../battle/threats';

/** A card or skill as it would be played this instant, with its aim chosen. */
export interface Play {
  readonly battle: Battle;
  readonly cast: Cast<Unit>;
}

/** What a Power, or a blow too heavy to work out, is worth when it is played. */
export const MAJOR_PLAY = 12;

/** In tiles from its goal: beyond this an enemy is left to the towers, unless energy is spare. */
const DISTANT = 7;
const DISTANT_SHARE = 0.6;
const KILL_BONUS = 1.25;

/** An amount of HP in the points that cards print, which the caster's card power multiplies. */
export function toPoints({ battle, cast }: Play, hp: number): number {
  return (hp * 100) / battle.scale(cast.source, 'damage');
}

export function isDistant(enemy: Enemy): boolean {
  return enemy.toGoal > DISTANT * TILE_UNITS;
}

/** Points of harm count for more on an urgent enemy or when they kill, and never past its HP. */
export function harmWorth(play: Play, enemy: Enemy, points: number): number {
  const left = toPoints(play, enemy.hp);
  const dealt = points >= left ? left * KILL_BONUS : points;
  return dealt * urgencyOf(play.battle, enemy) * (isDistant(enemy) ? DISTANT_SHARE : 1);
}

export function blowWorth(play: Play, enemy: Enemy, points: number, type: DamageType): number {
  return harmWorth(play, enemy, computeDamage(points, type, armourOf(play.battle, enemy), []));
}

/** From 1 at full HP to 2 at none. */
export function frailtyOf({ hp, maxHp }: HeroUnit): number {
  return 2 - hp / maxHp;
}

export function missingPoints(play: Play, hero: HeroUnit): number {
  return toPoints(play, hero.maxHp - hero.hp);
}
