import { familyOf } from '../../art/effects/families';
import type { FieldScene } from '../../scene/field';
import type { SceneEvent, SceneEventOf } from '../../scene/fieldEvents';
import type { SceneUnit } from '../../scene/fieldUnits';

/** The share of a victim's full HP that makes a blow heavy. */
const HEAVY_SHARE = { hero: 0.15, enemy: 0.6, boss: 0.04 };

export interface HeavyBlow {
  readonly targetId: number;
  /** The way that it throws its victim. */
  readonly direction: 1 | -1;
}

/** Most ordinary attacks fell something, so on an enemy only a card or skill just played counts. */
function shareNeeded(scene: FieldScene, target: SceneUnit, isCast: boolean): number {
  if (target.kind === 'hero') return HEAVY_SHARE.hero;
  if (target.kind !== 'enemy' || !isCast) return Infinity;
  return scene.isBoss(target) ? HEAVY_SHARE.boss : HEAVY_SHARE.enemy;
}

export function directionOf(source: SceneUnit | undefined, target: SceneUnit): 1 | -1 {
  return source && source.x > target.x ? -1 : 1;
}

/** Several hits on one victim count as one blow. */
export function heavyBlowsOf(scene: FieldScene, events: readonly SceneEvent[]): HeavyBlow[] {
  const blows = new Map<number, HeavyBlow>();
  const sums = new Map<number, number>();
  let hasCast = false;
  for (const event of events) {
    if (event.type === 'cardPlayed' || event.type === 'skillCast') hasCast = true;
    if (event.type === 'guardBroken')
      blows.set(event.unitId, { targetId: event.unitId, direction: 1 });
    if (event.type !== 'damaged' || event.kind === 'poison') continue;
    const { sourceId, targetId } = event;
    const target = scene.units.get(targetId);
    if (!target || sourceId === targetId) continue;
    const needed = shareNeeded(scene, target, hasCast && familyOf(event.origin) !== undefined);
    if (needed === Infinity) continue;
    const sum = (sums.get(targetId) ?? 0) + event.amount;
    sums.set(targetId, sum);
    if (sum < target.maxHp * needed) continue;
    blows.set(targetId, { targetId, direction: directionOf(scene.units.get(sourceId), target) });
  }
  return [...blows.values()];
}

/** A totem, a barricade or the like has been broken. */
export function isWreck(scene: FieldScene, { unitId }: SceneEventOf<'enemyKilled'>): boolean {
  const unit = scene.units.get(unitId);
  return unit?.kind === 'enemy' && scene.isFixture?.(unit) === true;
}

export function isKeg(scene: FieldScene, { at, look }: SceneEventOf<'burst'>): boolean {
  if (look !== 'fire') return false;
  const features = scene.features?.() ?? [];
  return features.some(({ id, x, y }) => id === 'powder' && x === at.x && y === at.y);
}
