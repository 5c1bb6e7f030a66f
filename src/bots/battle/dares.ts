import { livingEnemy, type Battle } from '../../rules/battle/battle';
import { enemiesInSquare } from '../../rules/battle/combat/targeting';
import type { BattleCommand } from '../../rules/battle/commands';
import { dareOf } from '../../rules/battle/dares/dares';
import { attackers } from '../../rules/battle/kinds/errands/errand';
import { standingHeroes } from '../../rules/battle/party';
import type { Enemy } from '../../rules/battle/units';
import { distanceSquared, tileAt } from '../../rules/core/geometry';
import { lowestBy } from '../../rules/core/numbers';
import { ifLegal, type Policy } from './policy';

/** The share of its HP that the wagon and each hero must have before a risk is taken. */
const FIT = 0.7;

function isFit(battle: Battle): boolean {
  return [battle.state.base, ...standingHeroes(battle)].every(({ hp, maxHp }) => hp >= FIT * maxHp);
}

/** A card that can be aimed at the thief, or else the nearest hero after it. */
function hunt(battle: Battle, thief: Enemy): BattleCommand | undefined {
  const blow = battle.state.piles.hand
    .filter(({ card_id }) => battle.catalogue.cards[card_id]?.kind === 'attack')
    .map(({ id }) => ifLegal(battle, { type: 'playCard', pileCardId: id, targetId: thief.id }))
    .find(Boolean);
  if (blow) return blow;
  const hero = lowestBy(standingHeroes(battle), (each) => distanceSquared(each, thief));
  if (!hero || hero.path.length > 0 || enemiesInSquare(battle, hero).includes(thief))
    return undefined;
  return ifLegal(battle, { type: 'move', unitId: hero.id, tile: tileAt(thief) });
}

/** Takes up the dares that a few orders can win. The rest are won, or not, in passing. */
export const takeDare: Policy = (battle) => {
  const { dare, phase } = battle.state;
  const def = dareOf(battle);
  if (!def || dare?.status !== 'open' || phase !== 'waveRunning' || !isFit(battle))
    return undefined;
  const thief = livingEnemy(battle, dare.quarryId);
  if (thief) return hunt(battle, thief);
  const isJustRash = def.watch === 'rashCalls' && attackers(battle).length === def.size;
  return isJustRash ? ifLegal(battle, { type: 'callWave' }) : undefined;
};
