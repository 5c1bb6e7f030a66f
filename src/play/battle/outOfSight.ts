import type { Mark } from '../../rules/battle/mark';
import type { Point } from '../../rules/core/geometry';
import { lookOf } from '../../rules/heroes/look';
import type { FieldScene } from '../../scene/field';
import type { SceneEnemy, SceneLook } from '../../scene/fieldUnits';
import { pixelOf, toScreen, type Camera, type Pixel } from './camera';

/** What an arrow at the edge of the view points at. */
export type UnseenSubject = { readonly key: string } & (
  | { readonly kind: 'hero'; readonly look: SceneLook; readonly place: number }
  | {
      readonly kind: 'mark';
      /** Its place among the sought marks. */
      readonly index: number;
      readonly look: string;
      readonly enemyId?: string;
    }
  | { readonly kind: 'foes'; readonly enemyId: string; readonly count: number }
);

/** `at` is on the screen, or beyond it. */
export type Unseen = UnseenSubject & { readonly at: Pixel };

/** A figure is in sight while its middle is, this many world pixels above its feet. */
const WAIST = 18;
/** Enemies in one of this many directions share an arrow. */
const DIRECTIONS = 8;

function isInView({ view, covered }: Camera, { x, y }: Pixel): boolean {
  return x >= 0 && x <= view.width && y >= 0 && y <= view.height - covered;
}

function directionOf({ view }: Camera, { x, y }: Pixel): number {
  const turns = Math.atan2(y / view.height - 0.5, x / view.width - 0.5) / (2 * Math.PI);
  return (Math.round(turns * DIRECTIONS) + DIRECTIONS) % DIRECTIONS;
}

export function soughtMarksOf(scene: FieldScene): Mark[] {
  return (scene.marks?.() ?? []).filter(({ isSought }) => isSought);
}

/** Heroes, then sought marks, then enemies by direction. A group wears the face of its toughest. */
export function outOfSight(
  scene: FieldScene,
  camera: Camera,
  isCovered: (screen: Pixel) => boolean,
): Unseen[] {
  function hiddenAt(point: Point, height = WAIST): Pixel | undefined {
    const feet = pixelOf(point);
    const { x, y } = toScreen(camera, { x: feet.x, y: feet.y - height });
    const at = { x: Math.round(x), y: Math.round(y) };
    return isInView(camera, at) && !isCovered(at) ? undefined : at;
  }

  const heroes = scene.state.heroes.flatMap((unit, place): Unseen[] => {
    const at = unit.hp > 0 && hiddenAt(unit);
    return at ? [{ kind: 'hero', key: `hero ${place}`, at, look: lookOf(unit.hero), place }] : [];
  });
  const marks = soughtMarksOf(scene).flatMap((mark, index): Unseen[] => {
    // A goal's ring and words are at its foot, which the hand can cover while its top still shows.
    const at = hiddenAt(mark) ?? hiddenAt(mark, 0);
    if (!at) return [];
    // A mark on an enemy, such as a totem's fires, is known by that enemy.
    const bearer = scene.state.enemies.find(({ x, y }) => x === mark.x && y === mark.y);
    const key = `mark ${index}`;
    return [{ kind: 'mark', key, index, at, look: mark.look, enemyId: bearer?.defId }];
  });

  const groups = new Map<number, { leader: SceneEnemy; at: Pixel; count: number }>();
  for (const enemy of scene.state.enemies) {
    const at = enemy.state !== 'dead' && hiddenAt(enemy);
    if (!at || scene.isThreat?.(enemy) === false) continue;
    const direction = directionOf(camera, at);
    const group = groups.get(direction) ?? { leader: enemy, at, count: 0 };
    if (enemy.maxHp > group.leader.maxHp) Object.assign(group, { leader: enemy, at });
    group.count += 1;
    groups.set(direction, group);
  }
  const foes = [...groups].map(([direction, { leader, at, count }]): Unseen => {
    return { kind: 'foes', key: `foes ${direction}`, at, enemyId: leader.defId, count };
  });
  return [...heroes, ...marks, ...foes];
}
