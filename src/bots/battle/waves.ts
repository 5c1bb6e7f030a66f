import { livingEnemies } from '../../rules/battle/combat/targeting';
import { standingHeroes } from '../../rules/battle/party';
import { isFixture } from '../../rules/battle/units';
import { sumOf } from '../../rules/core/numbers';
import { ifLegal, type Policy } from './policy';

/** Stragglers that this many of the party's blows will kill are dead before a new wave arrives. */
const STRAGGLER_BLOWS = 5;

export const startFirstWave: Policy = ({ state }) =>
  state.phase === 'prepare' ? { type: 'callWave' } : undefined;

/** Calls the next wave once everyone is in place and the field is all but clear. */
export const callWhenSafe: Policy = (battle) => {
  const heroes = standingHeroes(battle);
  if (heroes.some((hero) => hero.path.length > 0)) return undefined;
  const stragglers = livingEnemies(battle).filter((enemy) => !isFixture(enemy));
  const left = sumOf(stragglers, (enemy) => enemy.hp);
  const isSafe = left <= STRAGGLER_BLOWS * sumOf(heroes, (hero) => hero.stats.attack);
  return isSafe ? ifLegal(battle, { type: 'callWave' }) : undefined;
};
