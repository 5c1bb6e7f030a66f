import type { Battle } from '../../../rules/battle/battle';
import type { Goal, KindId } from '../../../rules/battle/kinds/battleKind';

export interface GoalView extends Goal {
  readonly kind: KindId;
}

/** A boss is its own goal, and a stage of Frontier has its lives. */
function hasGoal({ objective, setup }: Battle): boolean {
  return objective.hasWagon && !setup.waves.some((wave) => wave.boss);
}

export function goalView(battle: Battle): GoalView | null {
  const goal = hasGoal(battle) && !battle.state.result && battle.kind.goal?.(battle);
  return goal ? { ...goal, kind: battle.setup.kind } : null;
}

/** The kind to explain, until the first wave. */
export function briefView(battle: Battle): KindId | null {
  return hasGoal(battle) && battle.state.phase === 'prepare' ? battle.setup.kind : null;
}
