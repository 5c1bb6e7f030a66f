import { enemyFigure } from '../../art/enemies/enemyFigure';
import { centreOf, tileAt, type Point, type Tile } from '../../rules/core/geometry';
import { lowestBy } from '../../rules/core/numbers';
import { isAlive } from '../../rules/effects/combatant';
import type { FieldScene } from '../../scene/field';
import type { SceneEnemy, SceneHero, SceneTower } from '../../scene/fieldUnits';
import { pixelOf, pointOf, type Pixel } from './camera';
import type { Selection } from './controls';

/** The box that takes clicks, about the point where a thing stands, in pixels. */
interface Reach {
  readonly side: number;
  readonly up: number;
  readonly down: number;
}

const HERO: Reach = { side: 17, up: 46, down: 8 };
const FALLEN_HERO: Reach = { side: 26, up: 24, down: 12 };
const EMPTY_SLOT: Reach = { side: 34, up: 28, down: 20 };
const TOWER: Reach = { side: 32, up: 66, down: 20 };
const FLAG: Reach = { side: 20, up: 40, down: 12 };
const DEVICE: Reach = { side: 36, up: 66, down: 18 };
const ENEMY_MARGIN = 6;

type Field = Pick<FieldScene, 'map' | 'state'>;

interface Hit<Thing> {
  readonly thing: Thing;
  /** From the point to the middle of the thing's box, in pixels. */
  readonly gap: number;
}

/** Of those whose box holds the point, the one whose middle is nearest to it. */
function nearestHit<Thing extends Point>(
  things: readonly Thing[],
  reachOf: (thing: Thing) => Reach,
  world: Pixel,
): Hit<Thing> | undefined {
  const hits = things.flatMap((thing) => {
    const { side, up, down } = reachOf(thing);
    const { x, y } = pixelOf(thing);
    const isInside = Math.abs(world.x - x) <= side && world.y >= y - up && world.y <= y + down;
    return isInside ? [{ thing, gap: Math.hypot(world.x - x, world.y - y + (up - down) / 2) }] : [];
  });
  return lowestBy(hits, ({ gap }) => gap);
}

function reachOfEnemy({ defId }: SceneEnemy): Reach {
  const { footRadius, height } = enemyFigure(defId);
  return { side: footRadius + ENEMY_MARGIN, up: height + ENEMY_MARGIN, down: ENEMY_MARGIN };
}

function heroHit({ state }: Field, world: Pixel): Hit<SceneHero> | undefined {
  return nearestHit(state.heroes, (hero) => (isAlive(hero) ? HERO : FALLEN_HERO), world);
}

export function heroAt(scene: Field, world: Pixel): SceneHero | undefined {
  return heroHit(scene, world)?.thing;
}

/** The standing hero nearest to a point that is within `margin` pixels of its box. */
export function heroNear({ state }: Field, world: Pixel, margin: number): SceneHero | undefined {
  const reach = { side: HERO.side + margin, up: HERO.up + margin, down: HERO.down + margin };
  return nearestHit(state.heroes.filter(isAlive), () => reach, world)?.thing;
}

export function enemyAt({ state }: Field, world: Pixel): SceneEnemy | undefined {
  return nearestHit(state.enemies.filter(isAlive), reachOfEnemy, world)?.thing;
}

/** The middle of a slot's plot counts as much as the middle of the tower on it. */
function slotHit({ map, state }: Field, world: Pixel): Hit<number> | undefined {
  const sites = map.slots.map((tile, slot) => ({ ...centreOf(tile), slot }));
  const isBuilt = (slot: number): boolean => state.towers.some((tower) => tower.slot === slot);
  const hit = nearestHit(sites, ({ slot }) => (isBuilt(slot) ? TOWER : EMPTY_SLOT), world);
  if (!hit) return undefined;
  const plot = pixelOf(hit.thing);
  const gap = Math.min(hit.gap, Math.hypot(world.x - plot.x, world.y - plot.y));
  return { thing: hit.thing.slot, gap };
}

/** What a click would select: the nearer of a hero and a slot, and either before an enemy. */
export function selectableAt(scene: Field, world: Pixel): Selection | null {
  const hero = heroHit(scene, world);
  const slot = slotHit(scene, world);
  if (hero && (!slot || hero.gap < slot.gap)) return { kind: 'hero', unitId: hero.thing.id };
  if (slot) return { kind: 'slot', slot: slot.thing };
  const enemy = enemyAt(scene, world);
  return enemy ? { kind: 'enemy', unitId: enemy.id } : null;
}

export function isOnDevice(device: Point, world: Pixel): boolean {
  return nearestHit([device], () => DEVICE, world) !== undefined;
}

/** The skill of the device that a click would work. Heroes and slots come before it. */
export function deviceAt(scene: Field, world: Pixel): string | undefined {
  const { device } = scene.map;
  if (!device || heroHit(scene, world) || slotHit(scene, world)) return undefined;
  return isOnDevice(centreOf(device.tile), world) ? device.skillId : undefined;
}

export function tileUnder(world: Pixel): Tile {
  return tileAt(pointOf({ x: Math.floor(world.x), y: Math.floor(world.y) }));
}

export function towerOn({ state }: Field, slot: number): SceneTower | undefined {
  return state.towers.find((tower) => tower.slot === slot);
}

/** The selected tower, if it keeps soldiers and so shows a rally flag. */
export function rallyingTower(
  scene: FieldScene,
  selection: Selection | null,
): SceneTower | undefined {
  const tower = selection?.kind === 'slot' ? towerOn(scene, selection.slot) : undefined;
  return tower && scene.hasRallyFlag(tower) ? tower : undefined;
}

export function isOnRallyFlag({ rally }: SceneTower, world: Pixel): boolean {
  return nearestHit([rally], () => FLAG, world) !== undefined;
}
