import type { RuleSet } from './ruleSet';

/** An Expedition, a try at a Frontier stage or a climb of Trials has been won or lost. */
export interface RunEnded {
  readonly type: 'run_ended';
  readonly mode: 'expedition' | 'frontier' | 'trials';
  readonly victory: boolean;
  readonly seed: string;
  readonly rule_set: Required<RuleSet>;
}

export function runEnded(
  mode: RunEnded['mode'],
  run: RuleSet & { readonly seed: string },
  victory: boolean,
): RunEnded {
  const { seed, difficulty, oaths = [] } = run;
  return { type: 'run_ended', mode, victory, seed, rule_set: { difficulty, oaths } };
}
