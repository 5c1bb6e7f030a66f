import type { Battle } from '../../rules/battle/battle';
import type { Feature } from '../../rules/battle/features/feature';
import { featureDefOf } from '../../rules/battle/features/footing';
import { fromPixels, isWithin, type Point } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';

function isDangerAt(battle: Battle, feature: Feature, point: Point): boolean {
  const { blast } = featureDefOf(battle, feature);
  if (!blast || (feature.phase !== 'lit' && blast.patience === undefined)) return false;
  return isWithin(point, feature, fromPixels(blast.radius));
}

/** Under a burning fuse, or on a vent, which will erupt sooner or later. */
export function isUnsafeGround(battle: Battle, point: Point): boolean {
  return battle.state.features.some((feature) => isDangerAt(battle, feature, point));
}

/** The range that the ground adds, as a function that is quick enough to ask of every tile. */
export function rangeFromGround(battle: Battle): (point: Point) => number {
  const patches = battle.state.features.flatMap((feature) => {
    const { radius, modifiers } = featureDefOf(battle, feature);
    return modifiers?.range
      ? [{ feature, radius: fromPixels(radius), range: modifiers.range }]
      : [];
  });
  return (point) => {
    let total = 0;
    for (const { feature, radius, range } of patches) {
      if (isWithin(point, feature, radius)) total += range;
    }
    return total;
  };
}

/** How many more enemies than heroes these features' blasts would catch. */
export function catchOf(battle: Battle, features: readonly Feature[]): number {
  const { enemies, heroes } = battle.state;
  return sumOf(features, (feature) => {
    const radius = fromPixels(featureDefOf(battle, feature).blast?.radius ?? 0);
    const isCaught = (unit: Point & { hp: number }): boolean =>
      unit.hp > 0 && isWithin(unit, feature, radius);
    return enemies.filter(isCaught).length - heroes.filter(isCaught).length;
  });
}
