import {
  centreOf,
  fromPixels,
  isWithin,
  TILE_PIXELS,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { isAlive } from '../../effects/combatant';
import type { Modifiers } from '../../effects/modifiers';
import type { Battle } from '../battle';
import { defOf } from '../combat/qualities';
import { giveBuff } from '../combat/refresh';
import type { FieldMap } from '../fieldMap';
import { isFixture, positionOf, type Enemy, type Unit } from '../units';
import type { Feature, FeatureDef } from './feature';

/** The ground renews what it gives this often. */
const FOOTING_TICKS = 4;
const SLIDE_STEP = TILE_UNITS / 4;

export function featuresOn({ features = [] }: FieldMap): Feature[] {
  return features.map(({ id, tile }) => ({ id, ...centreOf(tile), phase: 'ready', ticks: 0 }));
}

export function featureDefOf({ catalogue }: Battle, { id }: Feature): FeatureDef {
  return catalogue.battleTuning.features[id];
}

export function isOnFeature(battle: Battle, feature: Feature, point: Point): boolean {
  return isWithin(point, feature, fromPixels(featureDefOf(battle, feature).radius));
}

/** Range is the side of a hero's square, in tenths of a tile. A shooter reaches as much further. */
function forShooter(modifiers: Modifiers): Modifiers {
  if (!modifiers.range) return modifiers;
  const reach = (modifiers.range * TILE_PIXELS) / 20;
  return { ...modifiers, attackReach: reach, detectReach: reach };
}

function feltBy(battle: Battle, unit: Unit, modifiers: Modifiers): Modifiers | undefined {
  if (unit.kind !== 'enemy') return modifiers;
  const { flying, shot } = defOf(battle, unit);
  if (flying || isFixture(unit)) return undefined;
  return shot ? forShooter(modifiers) : modifiers;
}

/** Gives everyone who stands on a feature its modifiers, whichever side they are on. */
export function feelGround(battle: Battle): void {
  const { features, heroes, soldiers, enemies, tick } = battle.state;
  if (tick % FOOTING_TICKS !== 0) return;
  const until = tick + FOOTING_TICKS + 1;
  for (const feature of features) {
    const def = featureDefOf(battle, feature);
    if (!def.modifiers) continue;
    const origin = { kind: 'feature', id: feature.id } as const;
    const radius = fromPixels(def.radius);
    for (const roster of [heroes, soldiers, enemies]) {
      for (const unit of roster) {
        if (!isWithin(unit, feature, radius) || !isAlive(unit)) continue;
        const modifiers = feltBy(battle, unit, def.modifiers);
        if (modifiers) giveBuff(battle, unit, { origin, modifiers, until });
      }
    }
  }
}

/** Carries a knockback on until the enemy is off the ice, or something stops it. */
export function slideOn(battle: Battle, enemy: Enemy): void {
  if (defOf(battle, enemy).flying) return;
  const sheets = battle.state.features.filter((each) => featureDefOf(battle, each).isSlippery);
  while (sheets.some((sheet) => isOnFeature(battle, sheet, enemy))) {
    const from = positionOf(enemy);
    battle.route.shift(battle, enemy, -SLIDE_STEP);
    if (isWithin(enemy, from, 0)) return;
  }
}
