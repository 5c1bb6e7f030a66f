import type { Battle } from '../../rules/battle/battle';
import type { BattleCommand } from '../../rules/battle/commands';
import { refusalOf } from '../../rules/battle/simulation';
import { lowestBy } from '../../rules/core/numbers';
import type { FieldCommand } from '../../rules/showdown/commands';

/** Looks at a battle and names a legal command, or has nothing to do. It changes nothing. */
export type Policy = (battle: Battle) => FieldCommand | undefined;

/** Does what the first policy with something to do says. */
export function firstOf(...policies: readonly Policy[]): Policy {
  return (battle) => {
    for (const policy of policies) {
      const command = policy(battle);
      if (command) return command;
    }
    return undefined;
  };
}

export function ifLegal(battle: Battle, command: BattleCommand): BattleCommand | undefined {
  return refusalOf(battle, command) ? undefined : command;
}

/** The option that is worth most, if any is worth more than `least`. */
export function bestOf<Option extends { readonly worth: number }>(
  options: readonly Option[],
  least = 0,
): Option | undefined {
  const best = lowestBy(options, ({ worth }) => -worth);
  return best && best.worth > least ? best : undefined;
}
