import type { BattleCommand } from '../../rules/battle/commands';
import type { LoggedCommand } from '../../rules/core/commandLog';
import type { FieldCommand } from '../../rules/showdown/commands';

/** The orders that put up some towers, in the order that they were given. */
export type Layout = readonly BattleCommand<
  'build' | 'upgrade' | 'buyAbility' | 'rally' | 'prioritise'
>[];

/** Leaves out a tower that was sold, since building and selling it again would only lose gold. */
export function layoutOf(log: readonly LoggedCommand<FieldCommand>[]): Layout {
  let layout: Layout = [];
  for (const { command } of log) {
    switch (command.type) {
      case 'sell':
        layout = layout.filter(({ slot }) => slot !== command.slot);
        break;
      case 'build':
      case 'upgrade':
      case 'buyAbility':
      case 'rally':
      case 'prioritise':
        layout = [...layout, command];
    }
  }
  return layout;
}
