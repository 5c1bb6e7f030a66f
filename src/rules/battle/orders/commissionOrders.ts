import { find } from '../../core/table';
import type { Battle } from '../battle';
import { refreshSoldiers, refreshUnit } from '../combat/refresh';
import type { CommissionDef } from '../endless/definitions';
import { currentSetup } from '../endless/waveWindow';
import { changeGold, partyPerks } from '../party';
import type { OrderRules } from './orderRule';

export function commissionRank({ state }: Battle, { id }: CommissionDef): number {
  return state.endless?.ranks[id] ?? 0;
}

export function commissionPrice(battle: Battle, commission: CommissionDef): number {
  return commission.price + commission.priceStep * commissionRank(battle, commission);
}

export const COMMISSION_ORDERS: OrderRules<'commission'> = {
  commission(battle, { commissionId }) {
    const { catalogue, state } = battle;
    const { endless, base } = state;
    const commission = find(catalogue.commissions, commissionId);
    if (!endless || !commission) return 'notOffered';
    if (commission.lives && base.hp === base.maxHp) return 'noLifeLost';
    const price = commissionPrice(battle, commission);
    if (state.gold < price) return 'notEnoughGold';
    return () => {
      changeGold(battle, -price, 'tower');
      endless.ranks[commissionId] = commissionRank(battle, commission) + 1;
      base.hp = Math.min(base.maxHp, base.hp + (commission.lives ?? 0));
      battle.setup = currentSetup(catalogue, battle.given, state);
      battle.party = partyPerks(catalogue, state.relics, battle.setup.boons);
      for (const hero of state.heroes) refreshUnit(battle, hero);
      refreshSoldiers(battle);
    };
  },
};
