import {
  centreOf,
  distanceSquared,
  fromPixels,
  isWithin,
  sameTile,
  tileAt,
  type Point,
  type Tile,
} from '../../core/geometry';
import { isAlive } from '../../effects/combatant';
import { livingEnemy, type Battle } from '../battle';
import { isHeroHeld } from '../bosses/fight';
import { defOf } from '../combat/qualities';
import { destinationOf, HERO_ORDERS } from '../orders/heroOrders';
import type { OrderRules, Plan } from '../orders/orderRule';
import { standingHeroes } from '../party';
import { face, type Enemy, type HeroUnit } from '../units';
import { reelingBoss, stagger } from './guard';
import { wholeGuard } from './state';

/** The tiles round a boss in which a challenger's place is sought. */
const AROUND = [-2, -1, 0, 1, 2];

function isBeside(battle: Battle, boss: Enemy, point: Point): boolean {
  const reach = defOf(battle, boss).radius + battle.catalogue.showdownTuning.challengeReach;
  return isWithin(point, boss, fromPixels(reach));
}

/** The heroes who are free, and have their challenge still to make. */
export function possibleChallengers(battle: Battle): HeroUnit[] {
  return standingHeroes(battle).filter(
    (hero) => !battle.state.challengerIds.includes(hero.id) && !isHeroHeld(battle, hero),
  );
}

function openShowdown(battle: Battle, hero: HeroUnit, boss: Enemy): void {
  const { state } = battle;
  hero.path = [];
  face(hero, boss);
  state.guard.challengerId = null;
  state.guard.reelsUntil = state.tick;
  state.challengerIds.push(hero.id);
  state.showdown = { heroId: hero.id, bossId: boss.id, moves: [] };
  battle.emit({ type: 'showdownOpened', unitId: hero.id, bossId: boss.id });
}

/** The walk to the nearest place beside the boss. */
function planApproach(battle: Battle, hero: HeroUnit, boss: Enemy): Plan {
  const { column, row } = tileAt(boss);
  const gapTo = (tile: Tile): number => distanceSquared(centreOf(tile), hero);
  const taken = standingHeroes(battle).map(destinationOf);
  const places = AROUND.flatMap((down) =>
    AROUND.map((across) => ({ column: column + across, row: row + down })),
  )
    .filter((tile) => isBeside(battle, boss, centreOf(tile)))
    .filter((tile) => !taken.some((other) => sameTile(other, tile)))
    .sort((a, b) => gapTo(a) - gapTo(b));
  for (const tile of places) {
    const walk = HERO_ORDERS.move(battle, { type: 'move', unitId: hero.id, tile });
    if (typeof walk !== 'string') return walk;
  }
  return 'noPath';
}

export const CHALLENGE_ORDERS: OrderRules<'challenge'> = {
  challenge(battle, { unitId }) {
    const { state } = battle;
    const boss = reelingBoss(battle);
    const hero = state.heroes.find(({ id }) => id === unitId);
    if (!boss) return 'notReeling';
    if (!hero) return 'noSuchHero';
    if (!isAlive(hero)) return 'heroDown';
    if (state.challengerIds.includes(unitId)) return 'hasChallenged';
    if (isHeroHeld(battle, hero)) return 'heroHeld';
    if (isBeside(battle, boss, hero)) return () => openShowdown(battle, hero, boss);
    const walk = planApproach(battle, hero, boss);
    if (typeof walk === 'string') return walk;
    return () => {
      walk();
      state.guard.challengerId = unitId;
    };
  },
};

function holdReel(battle: Battle, boss: Enemy): void {
  const { state } = battle;
  stagger(boss, Math.max(state.guard.reelsUntil, state.tick + 2));
  // What it had begun to wind up comes to nothing.
  state.areas = state.areas.filter((area) => area.kind !== 'warning' || area.sourceId !== boss.id);
  const hero = possibleChallengers(battle).find(({ id }) => id === state.guard.challengerId);
  if (hero && isBeside(battle, boss, hero)) return openShowdown(battle, hero, boss);
  // A challenger who is sent elsewhere has thought better of it.
  const isComing = hero && isBeside(battle, boss, centreOf(destinationOf(hero)));
  if (!isComing) state.guard.challengerId = null;
}

/** Keeps a boss reeling, lets its challenger arrive, and mends its guard for the next phase. */
export function advanceGuard(battle: Battle): void {
  const { state } = battle;
  const { broken } = state.guard;
  if (!broken) return;
  const reeling = reelingBoss(battle);
  if (reeling) return holdReel(battle, reeling);
  state.guard.challengerId = null;
  const boss = livingEnemy(battle, broken.bossId);
  if (!boss || boss.phase > broken.phase) state.guard = wholeGuard();
}
