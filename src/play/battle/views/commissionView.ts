import type { Battle } from '../../../rules/battle/battle';
import type { BattleRefusal } from '../../../rules/battle/commands';
import { commissionPrice, commissionRank } from '../../../rules/battle/orders/commissionOrders';
import { refusalOf } from '../../../rules/battle/simulation';

export interface CommissionView {
  readonly id: string;
  readonly rank: number;
  readonly price: number;
  readonly refusal: BattleRefusal | undefined;
}

export function commissionsView(battle: Battle): readonly CommissionView[] {
  return Object.values(battle.catalogue.commissions).map((commission) => ({
    id: commission.id,
    rank: commissionRank(battle, commission),
    price: commissionPrice(battle, commission),
    refusal: refusalOf(battle, { type: 'commission', commissionId: commission.id }),
  }));
}
