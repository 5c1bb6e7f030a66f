import type { Battle } from '../rules/battle/battle';
import { TICKS_PER_SECOND } from '../rules/battle/clock';
import type { Catalogue } from '../rules/catalogue';
import { battleSetupOf } from '../rules/expedition/battles';
import { BattleTape } from './battleTape';
import type { BattleReplay } from './replay';

const TICKS_PER_SLICE = 4 * TICKS_PER_SECOND;

/** None for a kind of battle that has no horde, and 0 or less until it has come. */
function hordeTicksOf(battle: Battle): number | undefined {
  const { task } = battle.state;
  if (task.kind === 'escort') return task.caughtTicks;
  const ticksLeft = battle.kind.ticksToPursuit?.(battle);
  return ticksLeft === undefined ? undefined : -ticksLeft;
}

/**
 * For how many seconds the horde attacked, or 0. A summary does not say, so the battle is played
 * again in slices. `carryOn` is awaited before each, and gives up by answering false.
 */
export async function hordeSecondsIn(
  catalogue: Catalogue,
  { run, battle: record }: BattleReplay,
  carryOn: () => Promise<boolean>,
): Promise<number> {
  const tape = BattleTape.open(catalogue, battleSetupOf(catalogue, run), record);
  if (hordeTicksOf(tape.battle) === undefined) return 0;
  let tick = 0;
  do {
    tick = Math.min(record.ticks, tick + TICKS_PER_SLICE);
    if (!(await carryOn()) || !tape.windTo(tick)) return 0;
  } while (tick < record.ticks);
  const ticks = Math.max(0, hordeTicksOf(tape.battle) ?? 0);
  return Math.ceil(ticks / TICKS_PER_SECOND);
}
