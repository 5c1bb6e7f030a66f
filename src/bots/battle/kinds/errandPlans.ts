import type { Battle } from '../../../rules/battle/battle';
import type { KindId } from '../../../rules/battle/kinds/battleKind';
import { bossErrands } from './bossErrands';
import type { Errand, ErrandPlan } from './errand';
import { escortErrands } from './escort';
import { breakdownPlan, nightPlan, raidPlan, rescuePlan } from './outings';

const ERRAND_PLANS: Readonly<Record<KindId, ErrandPlan>> = {
  hold: () => [],
  escort: escortErrands,
  raid: raidPlan,
  breakdown: breakdownPlan,
  rescue: rescuePlan,
  night: nightPlan,
  boss: bossErrands,
};

export function errandsOf(battle: Battle): readonly Errand[] {
  return ERRAND_PLANS[battle.setup.kind](battle);
}
