import { phrase, type Phrase } from '../../core/phrase';
import { lookup } from '../../core/table';
import { livingEnemy, type Battle } from '../battle';
import { ticksOf } from '../clock';
import { secondsOf, ticksFought } from '../kinds/errands/errand';
import type { Mark } from '../mark';
import { positionOf } from '../units';
import { countsSeconds, type DareDef, type DareState, type DareStatus } from './definitions';
import { driveThief, letThiefEscape } from './thief';
import { WATCHERS } from './watchers';

export function dareOf({ catalogue, setup }: Battle): DareDef | undefined {
  return setup.dare && lookup(catalogue.dares, setup.dare.dareId);
}

/** Its terms, in the figures by which it is judged. */
export function describeDare({ id, amount, size = 0, seconds = 0 }: DareDef): Phrase {
  return phrase(`dare.${id}.description`, { amount, size, seconds });
}

/** `null` for a dare with no time limit. */
export function dareSecondsLeft(battle: Battle, { seconds }: DareDef): number | null {
  return seconds === undefined ? null : secondsOf(ticksOf(seconds) - ticksFought(battle));
}

/** Calls can be made only while there are waves left to call. */
function isOutOfReach({ setup, state }: Battle, dare: DareState, def: DareDef): boolean {
  return (
    def.watch === 'rashCalls' && dare.count + setup.waves.length - state.waves.length < def.amount
  );
}

function verdictOf(battle: Battle, dare: DareState, def: DareDef): DareStatus {
  const { result } = battle.state;
  const mark = countsSeconds(def.watch) ? ticksOf(def.amount) : def.amount;
  if (def.sense === 'keep') {
    if (dare.count > mark || result?.victory === false) return 'lost';
    return result ? 'won' : 'open';
  }
  if (dare.count >= mark) return 'won';
  const isOver = result !== null || dareSecondsLeft(battle, def) === 0;
  return isOver || isOutOfReach(battle, dare, def) ? 'lost' : 'open';
}

/** Whatever a dare itself puts on the field takes its turn. */
export function advanceDare(battle: Battle): void {
  const { dare, phase } = battle.state;
  const def = dareOf(battle);
  if (def && dare?.status === 'open' && phase === 'waveRunning') driveThief(battle, dare, def);
}

/** Counts what a command or a tick has done, and settles the dare if that decides it. */
export function watchDare(battle: Battle, after: 'command' | 'tick'): void {
  const { dare, phase } = battle.state;
  const def = dareOf(battle);
  if (!def || dare?.status !== 'open') return;
  const isWaveTick = after === 'tick' && phase === 'waveRunning';
  dare.count = WATCHERS[def.watch]({ battle, dare, size: def.size ?? 0, isWaveTick });
  const status = verdictOf(battle, dare, def);
  if (status === 'open') return;
  dare.status = status;
  letThiefEscape(battle, dare);
  battle.emit({ type: 'dareSettled', isWon: status === 'won' });
}

/** A star and a countdown over the thief. */
export function dareMarksOf(battle: Battle): Mark[] {
  const def = dareOf(battle);
  const thief = livingEnemy(battle, battle.state.dare?.quarryId);
  if (!def || !thief) return [];
  const label = phrase('dares.seconds', { seconds: dareSecondsLeft(battle, def) ?? 0 });
  return [{ ...positionOf(thief), look: 'quarry', carrierId: thief.id, label, isSought: true }];
}
