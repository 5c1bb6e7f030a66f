import { centreOf, type Point } from '../../../core/geometry';
import { lowestBy } from '../../../core/numbers';
import { phrase } from '../../../core/phrase';
import { lookup } from '../../../core/table';
import { spawnStray } from '../../actors/spawning';
import type { Battle } from '../../battle';
import { ticksOf } from '../../clock';
import { payBounty, retire } from '../../combat/casualties';
import { refreshUnit } from '../../combat/refresh';
import type { EnemyDef, EnemyRole } from '../../definitions';
import { pointOnTrack } from '../../ground/lanes';
import { standingHeroes } from '../../party';
import type { Enemy } from '../../units';
import { openPick } from '../../waves/picks';
import { spawnsOf } from '../../waves/schedule';
import { isSpawning, nextWave, startWave } from '../../waves/waves';
import { attackers, errandTuning, secondsOf, tell, ticksFought } from './errand';
import { wayHome } from './sites';

// How enemies come and go while the party is busy with something else.

const RABBLE: readonly EnemyRole[] = ['grunt', 'runner'];
/** The pursuit grows by one enemy a gate this often. */
const PURSUIT_GROWTH_TICKS = ticksOf(15);

/** The battle's frailest foot soldier, or failing that its frailest enemy. */
function rabbleOf({ catalogue, setup }: Battle): EnemyDef | undefined {
  const met = setup.waves
    .flatMap(spawnsOf)
    .map(({ entry }) => lookup(catalogue.enemies, entry.enemyId));
  const rabble = met.filter(({ role }) => RABBLE.includes(role));
  return lowestBy(rabble.length > 0 ? rabble : met, ({ hp }) => hp);
}

/** They pay nothing, so that an errand is never worth dragging out. */
export function sendRabble(battle: Battle, at: Point, count: number): Enemy[] {
  const def = rabbleOf(battle);
  return def ? Array.from({ length: count }, () => spawnStray(battle, def.id, at)) : [];
}

/** Halfway home, so that there is time to go round it or to send help. */
export function springAmbush(battle: Battle, from: Point, count: number): void {
  const way = wayHome(battle, from);
  const tile = way[Math.floor(way.length / 2)];
  if (!tile) return;
  sendRabble(battle, centreOf(tile), count);
  tell(battle, 'alarm', phrase('errand.ambush'), centreOf(tile));
}

/** The ticks until the next wave comes by itself, if there is one to come. */
export function ticksToNextWave(battle: Battle): number | null {
  const { setup, state } = battle;
  const latest = state.waves.at(-1);
  if (!latest || !nextWave(battle)) return null;
  const gap = ticksOf(errandTuning(battle).waveSpanSeconds / setup.waves.length);
  return Math.max(0, Math.max(latest.startedAt + gap, latest.lastSpawnAt + 1) - state.tick);
}

/** Waves keep to a timetable, so clearing one quickly buys time for the errand. */
export function keepWavesComing(battle: Battle): void {
  const wave = nextWave(battle);
  if (!wave || ticksToNextWave(battle) !== 0 || isSpawning(battle)) return;
  startWave(battle, wave);
  openPick(battle, battle.state.waves.length - 1);
}

/** Below 0 once the pursuit has begun. */
export function ticksToPursuit(battle: Battle): number {
  const { graceSeconds = 0 } = battle.setup;
  return ticksOf(errandTuning(battle).pursuit.afterSeconds + graceSeconds) - ticksFought(battle);
}

/** Ends a battle whose errand is never done. */
export function pursue(battle: Battle): void {
  const { everySeconds } = errandTuning(battle).pursuit;
  const overdue = -ticksToPursuit(battle);
  if (overdue < 0 || overdue % ticksOf(everySeconds) !== 0) return;
  if (overdue === 0) battle.emit({ type: 'pursuitBegan' });
  const count = 1 + Math.floor(overdue / PURSUIT_GROWTH_TICKS);
  for (const track of battle.terrain.tracks) {
    for (const enemy of sendRabble(battle, pointOnTrack(track, 0), count)) {
      enemy.rageSeconds = 1 + secondsOf(overdue);
      refreshUnit(battle, enemy);
    }
  }
}

function idsStillToCome({ setup, state }: Battle): string[] {
  return setup.waves.flatMap((wave, index) => {
    const startedAt = state.waves[index]?.startedAt ?? Infinity;
    return spawnsOf(wave)
      .filter(({ tick }) => startedAt + tick > state.tick)
      .map(({ entry }) => entry.enemyId);
  });
}

/** Whoever is left flees, and pays as if slain, so that finishing early costs no gold or EXP. */
export function rout(battle: Battle): void {
  const { catalogue, state } = battle;
  const afield = attackers(battle);
  const owed = afield.filter(({ summoned }) => !summoned).map(({ defId }) => defId);
  const heroes = standingHeroes(battle);
  const goldBefore = state.gold;
  [...owed, ...idsStillToCome(battle)].forEach((id, index) => {
    payBounty(battle, lookup(catalogue.enemies, id), heroes[index % heroes.length] ?? state.base);
  });
  for (const enemy of afield) retire(battle, enemy);
  const gold = state.gold - goldBefore;
  if (gold > 0) tell(battle, 'gain', phrase('errand.routed', { gold }), state.base);
}
