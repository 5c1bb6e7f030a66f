import type { Battle } from '../../../rules/battle/battle';
import { arenaBossOf } from '../../../rules/battle/bosses/fight';
import { TICKS_PER_SECOND } from '../../../rules/battle/clock';
import type { BattleRefusal } from '../../../rules/battle/commands';
import { wavesBegun } from '../../../rules/battle/endless/waveWindow';
import type { BattleResult } from '../../../rules/battle/events';
import { ticksUntilCaught } from '../../../rules/battle/kinds/escort/horde';
import { earlyCallOf, type EarlyCall } from '../../../rules/battle/orders/waveOrders';
import { refusalOf } from '../../../rules/battle/simulation';
import { packsOf, previewOf } from '../../../rules/battle/waves/schedule';
import { nextWave, roundTicksLeft } from '../../../rules/battle/waves/waves';
import { centreOf, type Point } from '../../../rules/core/geometry';
import type { SceneRound } from '../../../scene/panels';

/** An escort's horde takes over the timer from this many seconds behind the wagon. */
const HORDE_NEAR_SECONDS = 45;

/** Rounded up, so that a timer reads 0 only when it has run out. */
export function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

export interface StandingView {
  readonly gold: number;
  /** The waves that have begun. */
  readonly wave: number;
  /** `Infinity` where they never end. */
  readonly waveCount: number;
  /** `null` where there is a wagon, which carries its own bar. */
  readonly lives: number | null;
}

export function standingView({ state, setup }: Battle): StandingView {
  return {
    gold: state.gold,
    wave: wavesBegun(state),
    waveCount: setup.endless ? Infinity : setup.waves.length,
    lives: setup.objective.kind === 'lives' ? state.base.hp : null,
  };
}

function nearHordeOf(battle: Battle): SceneRound | null {
  const { task, phase, result } = battle.state;
  if (task.kind !== 'escort' || phase === 'prepare' || result) return null;
  const seconds = wholeSeconds(ticksUntilCaught(battle));
  return seconds <= HORDE_NEAR_SECONDS ? { phase: 'hordeNear', seconds } : null;
}

export function roundView(battle: Battle): SceneRound {
  const nearHorde = nearHordeOf(battle);
  if (nearHorde) return nearHorde;
  const due = battle.state.result ? null : battle.kind.ticksToNextWave?.(battle);
  if (typeof due === 'number') return { phase: 'waveDue', seconds: wholeSeconds(due) };
  const ticks = roundTicksLeft(battle);
  const horde =
    battle.state.phase === 'waveRunning' ? battle.kind.ticksToPursuit?.(battle) : undefined;
  if (horde !== undefined && (ticks === null || horde <= ticks)) {
    return { phase: 'hordeDue', seconds: wholeSeconds(Math.max(0, horde)) };
  }
  return { phase: battle.state.phase, seconds: ticks === null ? null : wholeSeconds(ticks) };
}

export function resultView({ state }: Battle): BattleResult | null {
  return state.result;
}

export function relicsView({ state }: Battle): readonly string[] {
  return [...state.relics];
}

export function isBossAfield({ state, setup }: Battle): boolean {
  return state.waves.some(({ cleared }, index) => !cleared && setup.waves[index]?.boss);
}

export interface CallView extends EarlyCall {
  readonly isFirst: boolean;
  readonly refusal: BattleRefusal | undefined;
}

/** `null` once there is no wave left to call. */
export function callView(battle: Battle): CallView | null {
  if (!nextWave(battle) || battle.state.result) return null;
  if (battle.kind.startsOwnWaves && battle.state.phase !== 'prepare') return null;
  return {
    ...earlyCallOf(battle),
    isFirst: battle.state.phase === 'prepare',
    refusal: refusalOf(battle, { type: 'callWave' }),
  };
}

export interface MutationsView {
  readonly current: readonly string[];
  readonly coming: readonly string[];
  /** With no cards, there is no answer to name. */
  readonly isCardless?: boolean;
}

export function mutationsView(battle: Battle): MutationsView {
  const { state, setup } = battle;
  const afield = setup.waves.filter((_, index) => state.waves[index]?.cleared === false);
  return {
    current: [...new Set(afield.flatMap((wave) => wave.mutations))],
    coming: nextWave(battle)?.mutations ?? [],
    ...(!setup.cards && { isCardless: true }),
  };
}

export interface PortalView {
  readonly at: Point;
  readonly foes: readonly { readonly enemyId: string; readonly count: number }[];
  readonly packs: readonly { readonly packId: string; readonly count: number }[];
  readonly mutations: readonly string[];
}

/** The next wave at each portal that it uses, once the wave before has left them clear. */
export function portalsView(battle: Battle): readonly PortalView[] {
  const wave = nextWave(battle);
  // A boss's warnings need the ground that the plaques would cover.
  if (!wave || arenaBossOf(battle) || refusalOf(battle, { type: 'callWave' })) return [];
  const portals = new Map<string, PortalView>();
  battle.map.lanes.forEach(([tile], lane) => {
    const foes = previewOf(wave, lane);
    if (!tile || foes.length === 0) return;
    // Lanes that fork share a portal.
    const place = `${tile.column},${tile.row}`;
    const all = [...(portals.get(place)?.foes ?? []), ...foes];
    const packs = [...(portals.get(place)?.packs ?? []), ...packsOf(wave, lane)];
    const { mutations } = wave;
    portals.set(place, { at: centreOf(tile), foes: totalled(all), packs, mutations });
  });
  return [...portals.values()];
}

function totalled(foes: PortalView['foes']): PortalView['foes'] {
  const counts = new Map<string, number>();
  for (const { enemyId, count } of foes) counts.set(enemyId, (counts.get(enemyId) ?? 0) + count);
  return [...counts].map(([enemyId, count]) => ({ enemyId, count }));
}
