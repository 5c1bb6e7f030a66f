import type { BattleSetup } from '../battle/setup';
import type { Difficulty } from '../core/difficulty';
import { percentOf } from '../core/numbers';
import type { DuelSetup } from '../duel/definitions';
import type { Terms } from '../effects/terms';
import { termsInForce, type OathCatalogue, type Sworn, type SwornMode } from './oaths';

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

/** A rule set with its oaths looked up. `terms` is left out where there are none. */
interface RulesInForce {
  readonly difficulty: Difficulty;
  readonly terms?: Terms;
  readonly extraPowers?: BattleSetup['extraPowers'];
}

export function inForce(
  catalogue: OathCatalogue,
  mode: SwornMode,
  run: RuleSet & Sworn,
): RulesInForce {
  const terms = termsInForce(catalogue, mode, run);
  return {
    difficulty: run.difficulty,
    ...(Object.keys(terms).length > 0 && { terms }),
    ...(terms.fourthPower && { extraPowers: [catalogue.oathTuning.fourthPower] }),
  };
}

/** The battle as it is fought under a rule set. Every mode's battles pass through here. */
export function applyRuleSet(
  { difficulty, terms, extraPowers }: RulesInForce,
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
  return { ...setup, enemyScale, ...(terms && { terms }), ...(extraPowers && { extraPowers }) };
}

/** The duel as it is fought under a rule set. Those of Trials and job trials pass through here. */
export function applyRuleSetToDuel(
  { difficulty, terms }: RulesInForce,
  difficulties: DifficultyTable,
  setup: DuelSetup,
): DuelSetup {
  const { hp, damage } = difficulties[difficulty];
  const own = setup.foeScale ?? { hp: 100, damage: 100 };
  const foeScale = { hp: percentOf(own.hp, hp), damage: percentOf(own.damage, damage) };
  return { ...setup, foeScale, ...(terms && { terms }) };
}
