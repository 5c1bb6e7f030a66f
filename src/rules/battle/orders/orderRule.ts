import type { Battle } from '../battle';
import type { BattleCommand, BattleRefusal, CommandType } from '../commands';

/** Why a command cannot be carried out, or the step that carries it out. Planning changes nothing. */
export type Plan = BattleRefusal | (() => void);

export type OrderRules<Types extends CommandType> = {
  readonly [Type in Types]: (battle: Battle, command: BattleCommand<Type>) => Plan;
};
