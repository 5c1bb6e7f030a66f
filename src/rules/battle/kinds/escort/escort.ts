import { centreOf, distance, fromPixels, isWithin } from '../../../core/geometry';
import { isAlive } from '../../../effects/combatant';
import type { Battle, BattleKind } from '../../battle';
import { TICKS_PER_SECOND } from '../../clock';
import { pointOnTrack } from '../../ground/lanes';
import { trackAt } from '../../ground/terrain';
import { moveWagon, nearestOnWagon } from '../../ground/wagon';
import { isFixture, NEVER } from '../../units';
import type { Task } from '../battleKind';
import { haltOf } from './halts';
import { advanceHorde, endsOf, firstHordeX } from './horde';
import { roadOf } from './road';
import { escortGoal, escortMarks } from './signs';
import { firstStations, keepStations, noteOrder } from './stations';
import { advanceStops, firstStopState } from './stops';
import { escortOf, tuningOf } from './task';
import { startWaveIfDue } from './waves';

function open(battle: Battle): Task<'escort'> {
  return {
    kind: 'escort',
    // The wagon starts on the road's first straight.
    travelled: distance(pointOnTrack(trackAt(battle.terrain, 0), 0), battle.state.base),
    stops: roadOf(battle.map).stops.map((stop) => firstStopState(battle, stop)),
    stations: firstStations(battle),
    touchedAt: NEVER,
    hordeX: firstHordeX(battle),
    caughtTicks: 0,
  };
}

/** One that is fighting a hero beside the wagon has to be right against it to count. */
function isTouched(battle: Battle): boolean {
  const { base, enemies } = battle.state;
  const { reach, brush } = tuningOf(battle).touch;
  return enemies.some((enemy) => {
    if (!isAlive(enemy) || isFixture(enemy)) return false;
    const within = fromPixels(enemy.targetId === base.id ? reach : brush);
    return isWithin(enemy, nearestOnWagon(battle, enemy), within);
  });
}

/** The party's own blockades give way to it, so they cannot seal the road. */
function roll(battle: Battle): void {
  const task = escortOf(battle);
  task.travelled += Math.round(fromPixels(tuningOf(battle).wagonSpeed) / TICKS_PER_SECOND);
  moveWagon(battle, pointOnTrack(trackAt(battle.terrain, 0), task.travelled));
  for (const blockade of battle.state.blockades) {
    const points = blockade.tiles.map(centreOf);
    if (points.some((at) => isWithin(at, nearestOnWagon(battle, at), 0))) blockade.ticksLeft = 0;
  }
}

function advance(battle: Battle): void {
  advanceStops(battle);
  if (isTouched(battle)) escortOf(battle).touchedAt = battle.state.tick;
  if (!haltOf(battle)) roll(battle);
  keepStations(battle);
  startWaveIfDue(battle);
  advanceHorde(battle);
}

/** The wagon rolls to a camp at the far end of the field, for as long as its way is kept clear. */
export const ESCORT: BattleKind = {
  open,
  advance,
  startsOwnWaves: true,
  keepsWaveOpen: () => true,
  hearOrder: noteOrder,
  ticksCaught: (battle) => escortOf(battle).caughtTicks,
  isWon: (battle) => battle.state.base.x >= endsOf(battle).camp,
  goal: escortGoal,
  marks: escortMarks,
};
