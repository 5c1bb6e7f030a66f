import { sameTile, tileAt, type Tile } from '../../core/geometry';
import { isOpen, openDistance } from '../../core/grid';
import { findPath } from '../../core/pathfinding';
import { isAlive } from '../../effects/combatant';
import type { Battle } from '../battle';
import { isHeroHeld } from '../bosses/fight';
import { releaseLock } from '../combat/locks';
import type { HeroUnit } from '../units';
import type { OrderRules } from './orderRule';

/** How far from a taken tile a free one is sought. */
const NEARBY = [0, -1, 1, -2, 2];

/** Where a hero stands, or will once it has arrived. */
export function destinationOf(hero: HeroUnit): Tile {
  return hero.path.at(-1) ?? tileAt(hero);
}

/** The tile itself if no other hero has it, and otherwise the free ones near it, nearest first. */
export function placesAt({ state, terrain }: Battle, hero: HeroUnit, tile: Tile): Tile[] {
  const taken = state.heroes.filter((other) => other !== hero && isAlive(other)).map(destinationOf);
  const isFree = (place: Tile): boolean =>
    isOpen(terrain.ground, place) && !taken.some((other) => sameTile(other, place));
  if (isFree(tile)) return [tile];
  const from = tileAt(hero);
  return NEARBY.flatMap((down) =>
    NEARBY.map((across) => ({ column: tile.column + across, row: tile.row + down })),
  )
    .filter(isFree)
    .sort(
      (a, b) =>
        openDistance(a, tile) - openDistance(b, tile) ||
        openDistance(a, from) - openDistance(b, from),
    );
}

export const HERO_ORDERS: OrderRules<'move'> = {
  move(battle, { unitId, tile: asked }) {
    const { ground } = battle.terrain;
    const hero = battle.state.heroes.find((unit) => unit.id === unitId);
    if (!hero) return 'noSuchHero';
    if (!isAlive(hero)) return 'heroDown';
    if (isHeroHeld(battle, hero)) return 'heroHeld';
    const tile = battle.kind.steer?.(battle, hero, asked) ?? asked;
    if (!isOpen(ground, tile)) return 'tileBlocked';
    const [goal] = placesAt(battle, hero, tile);
    const path = goal && findPath(ground, tileAt(hero), goal);
    if (!path) return 'noPath';
    return () => {
      releaseLock(battle, hero);
      hero.targetId = null;
      // From anywhere in its tile, the straight line to the next crosses only open ground.
      hero.path = path.length > 1 ? path.slice(1) : path;
      battle.kind.hearOrder?.(battle, hero);
      battle.emit({ type: 'ordered', unitId, tile: goal });
    };
  },
};
