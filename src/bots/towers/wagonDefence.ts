import { figuresOf } from '../../rules/battle/actors/towerFigures';
import type { Battle } from '../../rules/battle/battle';
import { pointOnTrack } from '../../rules/battle/ground/lanes';
import { fromPixels, isWithin, tileAt, TILE_UNITS } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';
import { type Post } from './firepower';
import type { Defence } from './planTowers';

/** Enemies linger where the heroes meet them: this many tiles short of the wagon's centre. */
const FRONT = { from: 2, to: 6, weight: 3 };
const SPLASH_WORTH = 0.012;
const SOLDIER_HP_WORTH = 0.025;
const ABILITY_WORTH = 0.3;
/** Each tower of a kind makes the next worth less, since enemies resist one kind or another. */
const REPEAT_PENALTY = 0.25;

/** How much of the enemies' way a tower would reach from a site. */
function coverageOf({ terrain, map, state }: Battle, site: Post, range: number): number {
  // An escort never comes back for a plot that it has passed.
  if (map.road && site.x < state.base.x) return 0;
  return sumOf(terrain.tracks, (track) => {
    let covered = 0;
    for (let tiles = FRONT.from; tiles * TILE_UNITS < track.length; tiles += 1) {
      const point = pointOnTrack(track, track.length - tiles * TILE_UNITS);
      if (isWithin(point, site, fromPixels(range))) covered += tiles <= FRONT.to ? FRONT.weight : 1;
    }
    return covered;
  });
}

function powerOf(battle: Battle, post: Post): number {
  const { def } = post;
  const { damagePerSecond, range, soldiers } = figuresOf(battle, def);
  const { splash = 0, extraTargets = 0 } = def.perks.modifiers ?? {};
  const output = soldiers
    ? soldiers.count * (damagePerSecond / 2 + soldiers.hp * SOLDIER_HP_WORTH)
    : damagePerSecond * (1 + splash * SPLASH_WORTH + extraTargets / 2);
  return output * coverageOf(battle, post, range);
}

/** Round the wagon, a tower is worth its damage times how much of the enemies' way it covers. */
export const WAGON_DEFENCE: Defence = {
  appraiser:
    (battle, standing) =>
    ({ before, after }) => {
      const power = powerOf(battle, after);
      if (!before) {
        const alike = standing.filter(({ def }) => def.kind === after.def.kind);
        return power / (1 + REPEAT_PENALTY * alike.length);
      }
      const isAbility = before.def === after.def;
      return isAbility ? power * ABILITY_WORTH : power - powerOf(battle, before);
    },
  // A relic can change what towers cost and do, and a rolling wagon which plots are of use.
  outlook: ({ state, map }) => state.relics.length + (map.road ? tileAt(state.base).column : 0),
  leastShare: () => 0.6,
};
