import type { Battle } from '../battle/battle';
import type { BattleCommand, BattleRefusal } from '../battle/commands';
import type { BattleEvent } from '../battle/events';
import type { Plan } from '../battle/orders/orderRule';
import type { Showdown, ShowdownMove } from '../battle/showdown/state';
import { applyCommand, followPlan } from '../battle/simulation';
import type { Outcome } from '../core/outcome';
import { applyCommand as applyToDuel } from '../duel/duel';
import { breakablePowers, duelOf, endShowdown } from './showdown';

export type ShowdownCommand =
  | { readonly type: 'showdownMove'; readonly move: ShowdownMove }
  /** Names the power to break if the showdown was won and the boss has one left, and else `null`. */
  | { readonly type: 'endShowdown'; readonly powerId: string | null };

/** All that a player can do between a battle's start and its end. Journals and replays hold these. */
export type FieldCommand = BattleCommand | ShowdownCommand;

function planMove(battle: Battle, showdown: Showdown, move: ShowdownMove): Plan {
  const outcome = applyToDuel(duelOf(battle, showdown), move);
  if (outcome.ok) return () => void showdown.moves.push({ ...move });
  const { reason } = outcome;
  return reason === 'duelOver' || reason === 'noSuchTarget' ? 'showdownDecided' : reason;
}

function planEnd(battle: Battle, showdown: Showdown, powerId: string | null): Plan {
  const { result } = duelOf(battle, showdown).state;
  if (!result) return 'showdownOpen';
  const offered = result === 'won' ? breakablePowers(battle, showdown) : [];
  const isOffered = powerId === null ? offered.length === 0 : offered.includes(powerId);
  return isOffered ? () => endShowdown(battle, showdown, powerId) : 'notOffered';
}

function planOf(battle: Battle, command: ShowdownCommand): Plan {
  const { showdown, result } = battle.state;
  if (!showdown) return result ? 'battleOver' : 'noShowdown';
  return command.type === 'showdownMove'
    ? planMove(battle, showdown, command.move)
    : planEnd(battle, showdown, command.powerId);
}

/** Gives a command to the battle, or to the showdown that the battle is waiting for. */
export function applyFieldCommand(
  battle: Battle,
  command: FieldCommand,
): Outcome<BattleEvent, BattleRefusal> {
  const isShowdowns = command.type === 'showdownMove' || command.type === 'endShowdown';
  return isShowdowns ? followPlan(battle, planOf(battle, command)) : applyCommand(battle, command);
}
