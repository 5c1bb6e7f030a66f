import type { Battle } from '../../../rules/battle/battle';
import { isFixture, type Body, type Enemy } from '../../../rules/battle/units';
import { TILE_UNITS, isWithin } from '../../../rules/core/geometry';
import { sumOf } from '../../../rules/core/numbers';
import { isAlive } from '../../../rules/effects/combatant';
import { isBossAfield } from './progressViews';

const NEAR = 6 * TILE_UNITS;

/** What each thing adds to the danger. Wounds count in proportion to the HP that is missing. */
const WEIGHTS = {
  anyEnemy: 15,
  nearEnemy: 5,
  mostForNearEnemies: 40,
  baseWounds: 45,
  partyWounds: 40,
  boss: 25,
  bossPhase: 15,
};

function missingShare(bodies: readonly Body[]): number {
  const whole = sumOf(bodies, ({ maxHp }) => maxHp);
  return whole === 0 ? 0 : 1 - sumOf(bodies, ({ hp }) => hp) / whole;
}

function isNear({ state, setup }: Battle, enemy: Enemy): boolean {
  const isNearGoal =
    setup.objective.kind === 'lives' ? enemy.toGoal < NEAR : isWithin(enemy, state.base, NEAR);
  return isNearGoal || state.heroes.some((hero) => isAlive(hero) && isWithin(enemy, hero, NEAR));
}

/** How hard the party is pressed, from 0 to 100. An empty field is calm, whatever the wounds. */
export function dangerView(battle: Battle): number {
  const { enemies, base, heroes } = battle.state;
  const foes = enemies.filter((enemy) => isAlive(enemy) && !isFixture(enemy));
  if (foes.length === 0) return 0;
  const near = foes.filter((enemy) => isNear(battle, enemy)).length;
  const danger =
    WEIGHTS.anyEnemy +
    Math.min(near * WEIGHTS.nearEnemy, WEIGHTS.mostForNearEnemies) +
    missingShare([base]) * WEIGHTS.baseWounds +
    missingShare(heroes) * WEIGHTS.partyWounds +
    (isBossAfield(battle) ? WEIGHTS.boss : 0) +
    sumOf(foes, ({ phase }) => phase) * WEIGHTS.bossPhase;
  return Math.min(Math.round(danger), 100);
}
