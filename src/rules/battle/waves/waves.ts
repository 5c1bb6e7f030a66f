import { isAlive } from '../../effects/combatant';
import { settle } from '../../effects/queue';
import { spawnAtPortal } from '../actors/spawning';
import type { Battle } from '../battle';
import { ticksOf, TICKS_PER_SECOND } from '../clock';
import { breakLockOn } from '../combat/locks';
import { refreshUnit } from '../combat/refresh';
import type { WaveDef } from '../definitions';
import { slideWindow, wavesBegun, wavesPassed } from '../endless/waveWindow';
import type { BattleResult, Phase } from '../events';
import { announceToParty, leaderOf } from '../party';
import type { WaveProgress } from '../state';
import { openPick } from './picks';
import { spawnsOf } from './schedule';

function enterPhase(battle: Battle, phase: Phase): void {
  if (battle.state.phase === phase) return;
  battle.state.phase = phase;
  battle.emit({ type: 'phaseChanged', phase });
}

export function finish(battle: Battle, result: BattleResult): void {
  battle.state.result = result;
  battle.state.pick = null;
  battle.state.showdown = null;
  enterPhase(battle, 'result');
  battle.emit({ type: 'finished', ...result });
}

export function nextWave({ setup, state }: Battle): WaveDef | undefined {
  return setup.waves[state.waves.length];
}

export function areWavesOver(battle: Battle): boolean {
  return !nextWave(battle) && battle.state.waves.every((wave) => wave.cleared);
}

export function isSpawning({ state }: Battle): boolean {
  return state.waves.some((wave) => state.tick <= wave.lastSpawnAt);
}

export function startWave(battle: Battle, wave: WaveDef): void {
  const { state } = battle;
  const { enrageSeconds, bossEnrageSeconds } = battle.setup.pacing;
  const lastSpawnAt = state.tick + (spawnsOf(wave).at(-1)?.tick ?? 0);
  const enragesAt = lastSpawnAt + ticksOf(wave.boss ? bossEnrageSeconds : enrageSeconds);
  state.waves.push({ startedAt: state.tick, lastSpawnAt, enragesAt, cleared: false });
  slideWindow(battle);
  state.breakTicksLeft = 0;
  enterPhase(battle, 'waveRunning');
  const waveIndex = wavesBegun(state) - 1;
  battle.emit({ type: 'waveStarted', waveIndex, boss: wave.boss, gold: state.gold });
  announceToParty(battle, 'waveStart');
}

function enrage(battle: Battle, waveIndex: number, { enragesAt }: WaveProgress): void {
  const overdue = battle.state.tick - enragesAt;
  if (overdue < 0 || overdue % TICKS_PER_SECOND !== 0) return;
  if (overdue === 0) {
    battle.emit({ type: 'waveEnraged', waveIndex: wavesPassed(battle.state) + waveIndex });
  }
  for (const enemy of battle.state.enemies) {
    if (enemy.waveIndex !== waveIndex || !isAlive(enemy)) continue;
    enemy.rageSeconds = 1 + overdue / TICKS_PER_SECOND;
    breakLockOn(battle, enemy);
    refreshUnit(battle, enemy);
  }
}

/** Counts down the break, then spawns and enrages on time. */
export function advanceWaves(battle: Battle): void {
  const { state, setup } = battle;
  const [first] = setup.waves;
  if (first && state.phase === 'prepare' && battle.kind.isBegun?.(battle)) startWave(battle, first);
  if (state.phase === 'waveBreak') {
    const coming = nextWave(battle);
    if (state.breakTicksLeft > 0) state.breakTicksLeft -= 1;
    else if (coming) startWave(battle, coming);
  }
  state.waves.forEach((progress, waveIndex) => {
    const wave = battle.setup.waves[waveIndex];
    if (progress.cleared || !wave) return;
    if (state.tick > progress.lastSpawnAt) return enrage(battle, waveIndex, progress);
    for (const { tick, entry } of spawnsOf(wave)) {
      if (progress.startedAt + tick > state.tick) break;
      if (progress.startedAt + tick === state.tick) spawnAtPortal(battle, entry, waveIndex);
    }
  });
}

function noteClearedWaves(battle: Battle): void {
  const { state } = battle;
  state.waves.forEach((wave, waveIndex) => {
    if (wave.cleared || state.tick <= wave.lastSpawnAt) return;
    if (state.enemies.some((enemy) => enemy.waveIndex === waveIndex && isAlive(enemy))) return;
    wave.cleared = true;
    const ticks = state.tick - wave.startedAt;
    battle.emit({ type: 'waveCleared', waveIndex: wavesPassed(state) + waveIndex, ticks });
    announceToParty(battle, 'waveEnd');
  });
}

function defeatOf(battle: Battle): BattleResult | undefined {
  if (!isAlive(battle.state.base)) return { victory: false, reason: battle.objective.lostAs };
  const isWiped = battle.setup.respawnSeconds === null && !leaderOf(battle);
  return isWiped ? { victory: false, reason: 'party_wiped' } : undefined;
}

function isBreakDue(battle: Battle): boolean {
  if (!nextWave(battle) || battle.kind.keepsWaveOpen?.(battle)) return false;
  return battle.state.waves.every((wave) => wave.cleared);
}

/** Ends waves, and the battle. A loss is looked for first, so it wins a tie. */
export function judge(battle: Battle): void {
  const { state } = battle;
  if (state.result) return;
  const defeat = defeatOf(battle);
  if (defeat) return finish(battle, defeat);
  if (state.phase !== 'waveRunning') return;
  noteClearedWaves(battle);
  settle(battle);
  const isWon = battle.kind.isWon(battle);
  if (!isWon && !isBreakDue(battle)) return;
  state.areas = state.areas.filter((area) => area.kind === 'zone' && !area.hostile);
  if (isWon) return finish(battle, { victory: true, reason: null });
  state.breakTicksLeft = ticksOf(battle.setup.pacing.breakSeconds);
  enterPhase(battle, 'waveBreak');
  openPick(battle, state.waves.length);
}

/** The break's countdown, or the time until the oldest wave on the field enrages. */
export function roundTicksLeft({ state }: Battle): number | null {
  if (state.phase === 'waveBreak') return state.breakTicksLeft;
  const oldest = state.waves.find((wave) => !wave.cleared);
  return oldest ? Math.max(0, oldest.enragesAt - state.tick) : null;
}
