import type { Battle } from '../../../rules/battle/battle';
import type { KindId } from '../../../rules/battle/kinds/battleKind';
import type { Errand, ErrandPlan } from './errand';

const ERRAND_PLANS: Readonly<Record<KindId, ErrandPlan>> = {
  hold: () => [],
  boss: () => [],
};

export function errandsOf(battle: Battle): readonly Errand[] {
  return ERRAND_PLANS[battle.setup.kind](battle);
}
