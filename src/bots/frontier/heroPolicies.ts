import type { Battle } from '../../rules/battle/battle';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { isBoss } from '../../rules/battle/combat/qualities';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import { trackAt } from '../../rules/battle/ground/terrain';
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { destinationOf } from '../../rules/battle/orders/heroOrders';
import { leaderOf } from '../../rules/battle/party';
import { fixedAimOf, skillOf } from '../../rules/battle/skills';
import type { Enemy, HeroUnit } from '../../rules/battle/units';
import { aimOf } from '../../rules/cards/card';
import {
  centreOf,
  distance,
  fromPixels,
  isWithin,
  tileAt,
  TILE_UNITS,
  type Point,
} from '../../rules/core/geometry';
import { lowestBy, sumOf } from '../../rules/core/numbers';
import { bestAim } from '../battle/aims';
import { bestOf, ifLegal, type Policy } from '../battle/policy';
import { outputOf, reaches, roadOf, standingPosts } from '../towers/firepower';

/** An enemy this near an exit is about to cost lives. */
const LEAK_DISTANCE = 9 * TILE_UNITS;
/** The hero is as good as at a place this near it. */
const NEAR = 2 * TILE_UNITS;
/** In damage a second: how much better covered a place must be for each tile further on. */
const FIRE_PER_TILE = 1.5;
/** An area that takes this many seconds to come round is kept for a crowd worth this much. */
const SAVED_FOR_CROWDS = { cooldown: 40, worth: 30 };

function foremostOf(battle: Battle): Enemy | undefined {
  return lowestBy(livingEnemies(battle), (enemy) => enemy.toGoal);
}

/** The place on an enemy's way, under the most fire, that the hero can reach before it does. */
function ambushFor(battle: Battle, hero: HeroUnit, enemy: Enemy): Point | undefined {
  const posts = standingPosts(battle).map((post) => ({ ...post, output: outputOf(battle, post) }));
  const pace = fromPixels(hero.stats.moveSpeed) / TICKS_PER_SECOND;
  const places = roadOf(trackAt(battle.terrain, enemy.lane)).steps.flatMap((point, step) => {
    const lead = step * TILE_UNITS - enemy.travelled;
    const isInTime =
      enemy.state === 'moving' ? lead / enemy.speed >= distance(hero, point) / pace : lead >= 0;
    if (!isInTime) return [];
    const fire = sumOf(posts, (post) => (reaches(post, point) ? post.output : 0));
    return { point, worth: fire - (FIRE_PER_TILE * lead) / TILE_UNITS };
  });
  return bestOf(places, -Infinity)?.point;
}

/** Sends the hero to head off the foremost enemy, but leaves a fight only to stop a leak. */
export const headOff: Policy = (battle) => {
  const hero = leaderOf(battle);
  const enemy = foremostOf(battle);
  if (!hero || !enemy || hero.path.length > 0 || isWithin(hero, enemy, NEAR)) return undefined;
  if (hero.targetId !== null && enemy.toGoal > LEAK_DISTANCE) return undefined;
  const ambush = ambushFor(battle, hero, enemy);
  if (!ambush || isWithin(ambush, centreOf(destinationOf(hero)), NEAR)) return undefined;
  return ifLegal(battle, { type: 'move', unitId: hero.id, tile: tileAt(ambush) });
};

export const castSkills: Policy = (battle) => {
  const isUrgent = livingEnemies(battle).some(
    (enemy) => enemy.toGoal < LEAK_DISTANCE || isBoss(battle, enemy),
  );
  for (const { skillId, casterId, ticksLeft } of battle.state.skills) {
    const caster = battle.units.get(casterId);
    if (!caster || ticksLeft > 0 || fixedAimOf(battle, skillId)) continue;
    const { effects, cooldown } = skillOf(battle, skillId);
    const isSavedForCrowds =
      cooldown >= SAVED_FOR_CROWDS.cooldown && aimOf(effects, FIELD_GLOSSARY) === 'ground';
    const shot = bestAim(battle, caster, { effects });
    if (!shot || (isSavedForCrowds && !isUrgent && shot.worth < SAVED_FOR_CROWDS.worth)) continue;
    const command = ifLegal(battle, { type: 'cast', skillId, ...shot.aiming });
    if (command) return command;
  }
  return undefined;
};
