// An endless battle holds only a window on its waves: `state.waves` lets go of those that are over,
// and `battle.setup` is derived again to match. So the rest of the rules see a short battle.
import { lookup } from '../../core/table';
import type { Power } from '../../effects/combatant';
import { multiplyModifiers } from '../../effects/modifiers';
import type { Battle } from '../battle';
import type { BattleCatalogue } from '../definitions';
import type { BattleSetup } from '../setup';
import type { BattleState } from '../state';
import { isFixture } from '../units';
import { drawWave, scaleAt } from './drawWave';

/** Add this to an index of `state.waves` for that wave's place in the whole battle. */
export function wavesPassed({ endless }: BattleState): number {
  return endless?.passed ?? 0;
}

export function wavesBegun(state: BattleState): number {
  return wavesPassed(state) + state.waves.length;
}

export function wavesHeld(state: BattleState): number {
  return wavesPassed(state) + state.waves.filter(({ cleared }) => cleared).length;
}

/** The setup with the waves of the window and the next, their strength, and what has been bought. */
export function currentSetup(
  catalogue: BattleCatalogue,
  given: BattleSetup,
  state: BattleState,
): BattleSetup {
  const plan = given.endless;
  if (!plan || !state.endless) return given;
  const { passed, ranks } = state.endless;
  const waves = Array.from({ length: state.waves.length + 1 }, (_, index) => ({
    ...drawWave(catalogue, given, plan, passed + index + 1),
    index,
  }));
  const bought = Object.entries(ranks).map(([id, rank]): Power => ({
    origin: { kind: 'commission', id },
    perks: { modifiers: multiplyModifiers(lookup(catalogue.commissions, id).modifiers, rank) },
  }));
  const enemyScale = scaleAt(given.enemyScale, plan.pacing, wavesBegun(state));
  return { ...given, waves, enemyScale, boons: [...given.boons, ...bought] };
}

/** Runs as a wave begins. */
export function slideWindow(battle: Battle): void {
  const { state } = battle;
  if (!state.endless) return;
  const over = state.waves.findIndex(({ cleared }) => !cleared);
  state.waves.splice(0, over);
  state.endless.passed += over;
  state.endless.firstWaveAt ??= state.tick;
  for (const enemy of state.enemies) {
    if (!isFixture(enemy)) enemy.waveIndex = Math.max(0, enemy.waveIndex - over);
  }
  battle.setup = currentSetup(battle.catalogue, battle.given, state);
  battle.tally.watchOnly(state.enemies);
}
