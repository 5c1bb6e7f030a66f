// What an escort shows: its goal, and its marks on the field.
import { centreOf, fromPixels, TILE_UNITS } from '../../../core/geometry';
import { phrase, type Phrase } from '../../../core/phrase';
import type { Battle } from '../../battle';
import { pointOnTrack } from '../../ground/lanes';
import { trackAt } from '../../ground/terrain';
import type { Mark } from '../../mark';
import { destinationOf } from '../../orders/heroOrders';
import { standingHeroes } from '../../party';
import type { Goal } from '../battleKind';
import { haltOf } from './halts';
import { endsOf } from './horde';
import { GAP_PLANKS, roadOf, type StopKind } from './road';
import { stationOf } from './stations';
import {
  haltingX,
  hidesOf,
  isHindered,
  nextStop,
  percentWorked,
  siteOf,
  stopsOf,
  workersAt,
  type Stop,
} from './stops';
import { escortOf, tuningOf } from './task';

/** A stop this near is worth sending a hero to. */
const IN_REACH = 16 * TILE_UNITS;
/** Chevrons lie on the road at these tiles ahead of the wagon. */
const CHEVRONS = [6, 7, 8];

function stopInReach(battle: Battle): Stop | undefined {
  const stop = nextStop(battle);
  return stop && haltingX(stop) - battle.state.base.x <= IN_REACH ? stop : undefined;
}

/** How far along the road an x is, in percent. */
export function percentAlong(battle: Battle, x: number): number {
  const { start, camp } = endsOf(battle);
  return Math.floor((100 * (x - start)) / (camp - start));
}

function isWorkedAt(battle: Battle, stop: Stop): boolean {
  return stop.state.work > 0 && workersAt(battle, stop).length > 0;
}

function adviceOf(battle: Battle): Phrase {
  if (battle.state.phase === 'prepare') return phrase('escort.ready');
  const halt = haltOf(battle);
  if (halt === 'touched' || halt === 'alone') return phrase(`escort.halt.${halt}`);
  const stop = stopInReach(battle);
  if (stop && isWorkedAt(battle, stop)) return phrase('escort.working');
  if (halt) return phrase(`escort.halt.${halt}`);
  if (stop?.kind === 'ambush' && stop.state.foeIds.length > 0) return phrase('escort.halt.ambush');
  return phrase(stop ? `escort.ahead.${stop.kind}` : 'escort.roll');
}

export function escortGoal(battle: Battle): Goal {
  const done = Math.min(100, percentAlong(battle, battle.state.base.x));
  return { says: adviceOf(battle), done, total: 100 };
}

/** The ring in which a hero works, with how the work is going. */
function workMark(battle: Battle, stop: Stop, isSought: boolean): Mark {
  const isManned = workersAt(battle, stop).length > 0;
  const isStuck = isManned && isHindered(battle, stop);
  const tool = stop.kind === 'gate' ? 'winch' : 'mending';
  const saying = isManned ? `${tool}Busy` : tool;
  return {
    ...centreOf(siteOf(stop)),
    look: isManned && !isStuck ? `${tool}Busy` : tool,
    progress: percentWorked(battle, stop),
    label: phrase(`escort.sign.${isStuck ? 'hindered' : saying}`),
    reach: fromPixels(tuningOf(battle).work.reach),
    isSought,
  };
}

type StopMarks = (battle: Battle, stop: Stop, isSought: boolean) => Mark[];

const STOP_MARKS: Readonly<Record<StopKind, StopMarks>> = {
  // It is a unit, and is drawn as one.
  barricade: () => [],
  bridge(battle, stop, isSought) {
    if (stop.state.isOpen) return [];
    const planksLaid = Math.floor((GAP_PLANKS * percentWorked(battle, stop)) / 100);
    const at = centreOf(stop.tile);
    return [
      { ...at, look: `${battle.map.land}Gap${planksLaid}`, isFlat: true },
      workMark(battle, stop, isSought),
    ];
  },
  gate(battle, stop, isSought) {
    const at = centreOf(stop.tile);
    if (stop.state.isOpen) return [{ ...at, look: 'openGate' }];
    return [{ ...at, look: 'shutGate' }, workMark(battle, stop, isSought)];
  },
  ambush: (battle, stop) =>
    stop.state.foeIds.length > 0
      ? []
      : hidesOf(battle, stop).map((at) => ({ ...at, look: 'hide' })),
};

/** Chevrons while it rolls, and the reason while it does not. */
function wagonMarks(battle: Battle): Mark[] {
  const { state, terrain } = battle;
  const halt = haltOf(battle);
  if (halt) {
    const { x, y } = state.base;
    return [{ x, y, look: 'halt', label: phrase(`escort.sign.halt.${halt}`) }];
  }
  const passed = Math.ceil(escortOf(battle).travelled / TILE_UNITS);
  return CHEVRONS.map((ahead) => ({
    ...pointOnTrack(trackAt(terrain, 0), (passed + ahead) * TILE_UNITS),
    look: 'chevron',
    isFlat: true,
  }));
}

function postMarks(battle: Battle): Mark[] {
  return standingHeroes(battle)
    .filter((hero) => stationOf(battle, hero)?.postedUntil)
    .map((hero) => ({ ...centreOf(destinationOf(hero)), look: 'waitFlag' }));
}

export function escortMarks(battle: Battle): Mark[] {
  const sought = stopInReach(battle)?.index;
  return [
    ...stopsOf(battle).flatMap((stop) =>
      STOP_MARKS[stop.kind](battle, stop, stop.index === sought),
    ),
    { ...centreOf(roadOf(battle.map).camp), look: 'camp' },
    ...postMarks(battle),
    ...(battle.state.result ? [] : wagonMarks(battle)),
  ];
}
