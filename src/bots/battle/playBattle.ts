import type { Battle } from '../../rules/battle/battle';
import { ticksOf, TICKS_PER_SECOND } from '../../rules/battle/clock';
import type { BattleCatalogue } from '../../rules/battle/definitions';
import type { BattleEvent } from '../../rules/battle/events';
import type { BattleSetup } from '../../rules/battle/setup';
import { createBattle, isTimeStopped, stepBattle } from '../../rules/battle/simulation';
import { summaryOf, type BattleSummary } from '../../rules/battle/summary';
import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import { applyFieldCommand, type FieldCommand } from '../../rules/showdown/commands';
import { chooseFirstCard } from './choices';
import type { Policy } from './policy';

/** A person's pace: two commands a second. */
export const TICKS_PER_COMMAND = TICKS_PER_SECOND / 2;

/** Far past where the enemies' rage ends any battle. */
const TICK_LIMIT = ticksOf(60 * 60);
/** Far past where endless waves outgrow any defence. */
const ENDLESS_TICK_LIMIT = 4 * TICK_LIMIT;

export interface PlayedBattle {
  readonly summary: BattleSummary;
  readonly log: readonly LoggedCommand<FieldCommand>[];
}

/** Measures a battle as it is played. It changes nothing. */
interface Onlooker {
  beforeTick(battle: Battle): void;
  hear(event: BattleEvent): void;
}

/** Plays a battle to its end. Time stands still for a pick or a showdown, so they are answered at once. */
export function playBattle(
  catalogue: BattleCatalogue,
  setup: BattleSetup,
  policy: Policy,
  onlooker?: Onlooker,
): PlayedBattle {
  const battle = createBattle(catalogue, setup);
  const { state } = battle;
  const log: LoggedCommand<FieldCommand>[] = [];

  function fail(fault: string): never {
    throw new Error(`The battle "${setup.seed}" on ${setup.mapId} ${fault} at tick ${state.tick}`);
  }

  function send(command: FieldCommand): void {
    const outcome = applyFieldCommand(battle, command);
    if (!outcome.ok) fail(`refused the bot's ${command.type} (${outcome.reason})`);
    appendCommand(log, state.tick, command);
    for (const event of outcome.events) onlooker?.hear(event);
  }

  while (!state.result) {
    if (state.tick > (setup.endless ? ENDLESS_TICK_LIMIT : TICK_LIMIT)) fail('had still not ended');
    const command = state.tick % TICKS_PER_COMMAND === 0 ? policy(battle) : undefined;
    if (command) send(command);
    while (isTimeStopped(battle) && !state.result) {
      send(policy(battle) ?? chooseFirstCard(battle) ?? fail('was left waiting'));
    }
    if (state.result) break;
    onlooker?.beforeTick(battle);
    for (const event of stepBattle(battle)) onlooker?.hear(event);
  }
  return { summary: summaryOf(battle), log };
}
