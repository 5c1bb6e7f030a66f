import { expect, test } from 'vitest';
import type { RuleChanges, RuleName } from '../../src/rules/effects/ruleChanges';

/** An amount for a rule, something to measure, and what that is without the change and with it. */
type Proof = readonly [
  amount: number,
  measure: (rules: RuleChanges) => unknown,
  usual: unknown,
  changed: unknown,
];

export type Proofs = Partial<Record<RuleName, Proof>>;

/** One test for each of these rules. One that has no proof fails. */
export function proveRules(names: readonly RuleName[], proofs: Proofs) {
  test.each(names)('%s changes its rule', (name) => {
    const [amount, measure, usual, changed] = proofs[name]!;
    expect([measure({}), measure({ [name]: amount })]).toEqual([usual, changed]);
  });
}
