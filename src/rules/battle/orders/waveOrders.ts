import { percentOf } from '../../core/numbers';
import { lookup } from '../../core/table';
import type { Battle } from '../battle';
import { ticksOf, TICKS_PER_SECOND } from '../clock';
import { announceToParty, changeGold } from '../party';
import { openPick } from '../waves/picks';
import { finish, isSpawning, nextWave, startWave } from '../waves/waves';
import type { OrderRules } from './orderRule';

export interface EarlyCall {
  readonly gold: number;
  readonly secondsSaved: number;
}

/** What calling the next wave would pay now. Starting the first pays nothing. */
export function earlyCallOf(battle: Battle): EarlyCall {
  const { state, setup, catalogue } = battle;
  const wave = nextWave(battle);
  if (!wave || state.phase === 'prepare') return { gold: 0, secondsSaved: 0 };
  const secondsSaved =
    state.phase === 'waveBreak'
      ? Math.floor(state.breakTicksLeft / TICKS_PER_SECOND)
      : setup.pacing.breakSeconds;
  const pay = Math.floor(secondsSaved * catalogue.battleTuning.earlyCallGoldPerSecond);
  return { gold: setup.isPurseFixed ? 0 : pay + wave.earlyCallBonus, secondsSaved };
}

function payEarlyCall(battle: Battle): void {
  const { state } = battle;
  const call = earlyCallOf(battle);
  const saved = ticksOf(call.secondsSaved);
  changeGold(battle, call.gold, 'earlyCall');
  state.turnTicksLeft = battle.rule('earlyCallTurn') ? 0 : Math.max(0, state.turnTicksLeft - saved);
  for (const slot of state.skills) {
    const { earlyCallReduction } = lookup(battle.catalogue.skills, slot.skillId);
    slot.ticksLeft = Math.max(0, slot.ticksLeft - percentOf(saved, earlyCallReduction));
  }
  battle.emit({ type: 'calledEarly', ...call });
  announceToParty(battle, 'earlyCall');
}

export const WAVE_ORDERS: OrderRules<'callWave' | 'giveUp'> = {
  callWave(battle) {
    const { phase, waves } = battle.state;
    const wave = nextWave(battle);
    if (!wave) return 'noMoreWaves';
    if (isSpawning(battle)) return 'stillSpawning';
    if (phase !== 'prepare' && battle.kind.startsOwnWaves) return 'wavesUncalled';
    return () => {
      if (phase !== 'prepare') payEarlyCall(battle);
      startWave(battle, wave);
      // A break has had its pick already.
      if (phase === 'waveRunning') openPick(battle, waves.length - 1);
    };
  },
  giveUp: (battle) => () => finish(battle, { victory: false, reason: 'gave_up' }),
};
