import type { Battle } from '../../battle';
import type { WaveDef } from '../../definitions';
import { trackAt } from '../../ground/terrain';
import { openPick } from '../../waves/picks';
import { nextWave, startWave } from '../../waves/waves';
import type { Road, RoadStop } from './road';
import { haltingX, stopsOf } from './stops';

/** A wave that the road starts begins in the middle of a tick, too late for anything due at once. */
const LEAD_SECONDS = 0.5;

/** Whoever shared a lane still does. The wave's lanes go to the stop's two in turn. */
function onStretch({ entries }: WaveDef, { lanes: [flank, beyond] }: RoadStop): WaveDef['entries'] {
  const lanes = [...new Set(entries.map(({ lane }) => lane))];
  return entries.map((entry) => ({
    ...entry,
    lane: lanes.indexOf(entry.lane) % 2 === 0 ? flank : beyond,
    delay: entry.delay + LEAD_SECONDS,
  }));
}

/** One wave for the stretch before each stop. Where there are more waves, the weakest are left out. */
export function wavesAlong({ stops }: Road, waves: readonly WaveDef[]): WaveDef[] {
  return waves.slice(-stops.length).flatMap((wave, index) => {
    const stop = stops[index];
    return stop ? [{ ...wave, index, entries: onStretch(wave, stop) }] : [];
  });
}

/** The next wave starts, with its pick, as the wagon pulls away from a stop. */
export function startWaveIfDue(battle: Battle): void {
  const { state, terrain } = battle;
  const index = state.waves.length;
  const wave = nextWave(battle);
  const [behind, ahead] = stopsOf(battle).slice(index - 1);
  if (!wave || !behind?.state.isOpen || state.base.x < haltingX(behind)) return;
  // The rifts were chosen at the road's start, from where every lane lay to the east.
  const [portal] = trackAt(terrain, ahead?.lanes[0] ?? 0).points;
  state.rifts = state.rifts.with(index, portal && portal.y < state.base.y ? 'north' : 'south');
  startWave(battle, wave);
  openPick(battle, index);
}
