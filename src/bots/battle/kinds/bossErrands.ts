import type { Battle } from '../../../rules/battle/battle';
import { gripOnCard, heldGripOf, isHeroHeld } from '../../../rules/battle/bosses/fight';
import { grippingOf, ruleOf } from '../../../rules/battle/bosses/grips/grips';
import { standingHeroes } from '../../../rules/battle/party';
import type { HeroUnit } from '../../../rules/battle/units';
import { distanceSquared, tileAt, type Point } from '../../../rules/core/geometry';
import type { Policy } from '../policy';
import type { Errand, ErrandPlan } from './errand';

const BREAKERS = 2;

/** Those who can be sent, the nearest first. */
function freeHeroes(battle: Battle, spot: Point, victimId: number | null): HeroUnit[] {
  return standingHeroes(battle)
    .filter((hero) => hero.id !== victimId && !isHeroHeld(battle, hero))
    .sort((a, b) => distanceSquared(a, spot) - distanceSquared(b, spot));
}

/** Answers the boss's grip. A hero turns on whatever is nearest once it has walked. */
export const bossErrands: ErrandPlan = (battle) => {
  const gripping = grippingOf(battle);
  if (!gripping) return [];
  const { spot, victimId } = gripping.grip;
  const heroes = freeHeroes(battle, spot, victimId);
  const send = (count: number, slack: number): Errand[] =>
    heroes.slice(0, count).map((hero) => ({ hero, tile: tileAt(spot), slack }));
  switch (ruleOf(gripping.def).answer(gripping)) {
    case 'break':
      return send(BREAKERS, 1);
    case 'reach':
      return send(1, 1);
    case 'shelter':
      return send(heroes.length, 1);
    default:
      return [];
  }
};

export const discardThorns: Policy = (battle) => {
  if (!heldGripOf(battle)) return undefined;
  const thorned = battle.state.piles.hand.find((card) => gripOnCard(battle, card) === 'thorns');
  return thorned && { type: 'discard', pileCardId: thorned.id };
};
