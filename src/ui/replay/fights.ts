import type { ShownBattle, ShownDuel, ShownStep } from '../../replay/rulebook';

export type Fight = ShownBattle | ShownDuel;

export function isFight<Step extends ShownStep>(step: Step): step is Step & Fight {
  return step.kind === 'battle' || step.kind === 'duel';
}
