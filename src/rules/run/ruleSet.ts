import type { BattleSetup } from '../battle/setup';
import type { Difficulty } from '../core/difficulty';
import { percentOf } from '../core/numbers';
import type { DuelSetup } from '../duel/definitions';

/** What the player chose to play under. A run stores these fields among its own. */
export interface RuleSet {
  readonly difficulty: Difficulty;
  /** Frontier has none. */
  readonly oaths?: readonly string[];
}

export const STANDARD_RULE_SET: RuleSet = { difficulty: 'normal' };

/** A mode's percentages of enemy HP and damage. */
export type DifficultyTable = Readonly<
  Record<Difficulty, { readonly hp: number; readonly damage: number }>
>;

export function ruleSetOf({ difficulty, oaths }: RuleSet): RuleSet {
  return { difficulty, ...(oaths && { oaths }) };
}

/** The battle as it is fought under a rule set. Every mode's battles pass through here. */
export function applyRuleSet(
  { difficulty }: RuleSet,
  difficulties: DifficultyTable,
  setup: BattleSetup,
): BattleSetup {
  const { hp, damage } = difficulties[difficulty];
  const scale = setup.enemyScale;
  const enemyScale = {
    ...scale,
    hp: percentOf(scale.hp, hp),
    bossHp: percentOf(scale.bossHp ?? scale.hp, hp),
    damage: percentOf(scale.damage, damage),
  };
  return { ...setup, enemyScale };
}

/** The duel as it is fought under a rule set. Those of Trials and job trials pass through here. */
export function applyRuleSetToDuel(
  { difficulty }: RuleSet,
  difficulties: DifficultyTable,
  setup: DuelSetup,
): DuelSetup {
  const { hp, damage } = difficulties[difficulty];
  const own = setup.foeScale ?? { hp: 100, damage: 100 };
  const foeScale = { hp: percentOf(own.hp, hp), damage: percentOf(own.damage, damage) };
  return { ...setup, foeScale };
}
