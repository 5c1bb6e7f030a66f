import {
  centreOf,
  distanceSquared,
  fromPixels,
  isWithin,
  stepToward,
  tileAt,
} from '../../../core/geometry';
import type { Point, Tile } from '../../../core/geometry';
import { lowestBy } from '../../../core/numbers';
import { findPath } from '../../../core/pathfinding';
import { phrase } from '../../../core/phrase';
import { pickOne } from '../../../core/random';
import { describeModifiers } from '../../../effects/modifiers';
import type { Battle } from '../../battle';
import { ticksOf, TICKS_PER_SECOND } from '../../clock';
import { releaseLock } from '../../combat/locks';
import { giveBuff } from '../../combat/refresh';
import { standingHeroes } from '../../party';
import { positionOf, walkTo, type HeroUnit } from '../../units';
import {
  anchorOf,
  drain,
  heroVictimOf,
  isNewSecond,
  nameOfAnchor,
  originOf,
  percentLeft,
  placeAnchor,
  spotAway,
  type Gripping,
  type GripRules,
} from './gripRule';

/** A runner catches its breath for this long at each stop, which is when it can be caught. */
const BREATHER_TICKS = ticksOf(4);

function friendsOf(battle: Battle, hero: HeroUnit): HeroUnit[] {
  return standingHeroes(battle).filter((other) => other !== hero);
}

function loneliestHero(battle: Battle): HeroUnit | undefined {
  return lowestBy(
    standingHeroes(battle),
    (hero) => -Math.min(...friendsOf(battle, hero).map((friend) => distanceSquared(friend, hero))),
  );
}

/** The last hero standing is never taken: nobody could answer. */
function aimAt({ battle, grip }: Gripping, hero: HeroUnit | undefined): boolean {
  if (!hero || friendsOf(battle, hero).length === 0) return false;
  grip.victimId = hero.id;
  grip.spot = positionOf(hero);
  return true;
}

function aimAtAnyHero(gripping: Gripping): boolean {
  const { battle } = gripping;
  return aimAt(gripping, pickOne(battle.random, standingHeroes(battle)));
}

function wayToHiding(battle: Battle, from: Point): Tile[] {
  return findPath(battle.terrain.ground, tileAt(from), tileAt(spotAway(battle)))?.slice(1) ?? [];
}

function runOff(gripping: Gripping<'disarm'>): void {
  const { battle, grip, def } = gripping;
  const runner = anchorOf(gripping);
  const [next] = grip.path;
  if (!runner || battle.state.tick < runner.stunnedUntil) return;
  if (!next) {
    grip.work += 1;
    if (grip.work % BREATHER_TICKS === 0) grip.path = wayToHiding(battle, runner);
    return;
  }
  const step = Math.round(fromPixels(def.speed) / TICKS_PER_SECOND);
  walkTo(runner, stepToward(runner, centreOf(next), step));
  if (isWithin(runner, centreOf(next), 0)) grip.path.shift();
  grip.spot = positionOf(runner);
}

/** Grips on one hero. */
export const HERO_GRIPS: GripRules<'rout' | 'disarm' | 'cocoon'> = {
  rout: {
    describe: ({ seconds, modifiers }) =>
      phrase('grip.rout.text', { seconds, effect: describeModifiers(modifiers) }),
    aim: (gripping) => aimAt(gripping, loneliestHero(gripping.battle)),
    hold(gripping) {
      const { battle, boss, grip, def } = gripping;
      const hero = heroVictimOf(gripping);
      if (!hero || grip.heldTicks > ticksOf(def.seconds)) return false;
      const isNear = (friend: HeroUnit): boolean => isWithin(friend, hero, fromPixels(def.reach));
      if (friendsOf(battle, hero).some(isNear)) return false;
      releaseLock(battle, hero);
      if (hero.path.length === 0 || grip.heldTicks === 1) hero.path = wayToHiding(battle, hero);
      giveBuff(battle, hero, {
        origin: originOf(boss),
        modifiers: def.modifiers,
        until: battle.state.tick + 2,
      });
      grip.spot = positionOf(hero);
      return true;
    },
    release(gripping) {
      const hero = heroVictimOf(gripping);
      if (hero && gripping.grip.heldTicks > 1) hero.path = hero.path.slice(0, 1);
    },
    answer: () => 'reach',
    left: ({ grip, def }) => percentLeft(grip.heldTicks, ticksOf(def.seconds)),
  },
  disarm: {
    describe: (def) => phrase('grip.disarm.text', { anchor: nameOfAnchor(def) }),
    aim: aimAtAnyHero,
    bite(gripping) {
      const { battle, grip, def } = gripping;
      placeAnchor(gripping, def.enemyId);
      grip.path = wayToHiding(battle, grip.spot);
    },
    hold(gripping) {
      const hero = heroVictimOf(gripping);
      if (!hero || !anchorOf(gripping)) return false;
      hero.nextAttackAt = Math.max(hero.nextAttackAt, gripping.battle.state.tick + 1);
      runOff(gripping);
      return true;
    },
    answer: () => 'break',
  },
  cocoon: {
    describe: (def) =>
      phrase('grip.cocoon.text', { anchor: nameOfAnchor(def), percent: def.percent }),
    aim: aimAtAnyHero,
    bite(gripping) {
      const hero = heroVictimOf(gripping);
      if (!hero) return;
      releaseLock(gripping.battle, hero);
      hero.path = [];
      placeAnchor(gripping, gripping.def.enemyId);
    },
    hold(gripping) {
      const { battle, grip, def } = gripping;
      const hero = heroVictimOf(gripping);
      const cocoon = anchorOf(gripping);
      if (!hero || !cocoon || friendsOf(battle, hero).length === 0) return false;
      hero.stunnedUntil = Math.max(hero.stunnedUntil, battle.state.tick + 1);
      // A card may move the hero. One unit lower, the cocoon is drawn in front of it.
      grip.spot = { x: hero.x, y: hero.y + 1 };
      walkTo(cocoon, grip.spot);
      if (isNewSecond(grip)) drain(gripping, hero, def.percent);
      return true;
    },
    answer: () => 'break',
  },
};
