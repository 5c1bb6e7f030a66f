import type { Battle } from '../../rules/battle/battle';
import type { CommissionDef } from '../../rules/battle/endless/definitions';
import { commissionPrice } from '../../rules/battle/orders/commissionOrders';
import { lowestBy } from '../../rules/core/numbers';
import { weighModifiers, type Modifiers } from '../../rules/effects/modifiers';
import { ifLegal, type Policy } from '../battle/policy';

/** Towers deal most of the damage by the time that gold is spare. */
const WORTH: Modifiers = { towerDamage: 1, soldierHp: 0.06, attackPercent: 0.1, spellPower: 0.05 };
const LIFE_WORTH = 3;
/** More than any tower's upgrade costs, so gold over this is gold that towers had no use for. */
const KEPT_FOR_TOWERS = 400;

function worthOf({ state: { base } }: Battle, { modifiers, lives = 0 }: CommissionDef): number {
  return weighModifiers(modifiers, WORTH) + LIFE_WORTH * Math.min(lives, base.maxHp - base.hp);
}

/** Puts spare gold into the commission that gives most for it. */
export const buyCommissions: Policy = (battle) => {
  if (!battle.state.endless || battle.state.gold < KEPT_FOR_TOWERS) return undefined;
  const best = lowestBy(
    Object.values(battle.catalogue.commissions),
    (each) => -worthOf(battle, each) / commissionPrice(battle, each),
  );
  return best && ifLegal(battle, { type: 'commission', commissionId: best.id });
};
