import type { Battle } from '../../rules/battle/battle';
import { TICKS_PER_SECOND } from '../../rules/battle/clock';
import { dareOf, dareSecondsLeft, describeDare } from '../../rules/battle/dares/dares';
import { countsSeconds } from '../../rules/battle/dares/definitions';
import { phrase } from '../../rules/core/phrase';
import type { SceneDare } from '../../scene/field';

export function sceneDareOf(battle: Battle): SceneDare | null {
  const { setup, state } = battle;
  const def = dareOf(battle);
  if (!def || !setup.dare || !state.dare) return null;
  const { status, count } = state.dare;
  return {
    says: describeDare(def),
    saysBriefly: phrase(`dares.short.${def.id}`),
    prize: setup.dare.prize,
    status,
    isBegun: state.phase !== 'prepare',
    sense: def.sense,
    count: countsSeconds(def.watch) ? Math.floor(count / TICKS_PER_SECOND) : count,
    amount: def.amount,
    secondsLeft: status === 'open' ? dareSecondsLeft(battle, def) : null,
  };
}
