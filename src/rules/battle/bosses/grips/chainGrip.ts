import {
  along,
  centreOf,
  distance,
  fromPixels,
  stepToward,
  type Point,
  type Tile,
} from '../../../core/geometry';
import { nearestOpenTile } from '../../../core/grid';
import { phrase } from '../../../core/phrase';
import type { Battle } from '../../battle';
import { ticksOf, TICKS_PER_SECOND } from '../../clock';
import { breakLockOn } from '../../combat/locks';
import { blocksWalking, tileKindAt, wagonTileOf } from '../../fieldMap';
import { moveWagon } from '../../ground/wagon';
import { face, placeAt, positionOf, slideTo } from '../../units';
import {
  anchorOf,
  drain,
  nameOfAnchor,
  placeAnchor,
  type Gripping,
  type GripRule,
} from './gripRule';

const FURTHEST_DRAG_TILES = 10;
/** How far along the chain its weak link is: beyond the heroes who keep to the wagon. */
const LINK_PERCENT = 62;

/** The last tile, east of its own, that the wagon fits on. An arena has its chasm beyond. */
function brinkOf({ map }: Battle): Tile {
  const home = wagonTileOf(map);
  const isClear = (column: number): boolean =>
    [-1, 0, 1].every((down) => !blocksWalking(tileKindAt(map, { column, row: home.row + down })));
  let { column } = home;
  while (column < home.column + FURTHEST_DRAG_TILES && isClear(column + 2)) column += 1;
  return { column, row: home.row };
}

function linkOf({ battle, boss }: Gripping): Point {
  const { base } = battle.state;
  return along(base, boss, (distance(base, boss) * LINK_PERCENT) / 100);
}

/** He hauls from the edge of the chasm. */
function takeStand({ battle, boss }: Gripping, brink: Tile): void {
  const from = positionOf(boss);
  const beside = { column: brink.column + 1, row: brink.row - 1 };
  const { ground } = battle.terrain;
  breakLockOn(battle, boss);
  placeAt(boss, centreOf(nearestOpenTile(ground, beside)));
  face(boss, battle.state.base);
  battle.emit({ type: 'blinked', unitId: boss.id, from });
}

export const CHAIN_GRIP: GripRule<'chain'> = {
  describe: (def) =>
    phrase('grip.chain.text', {
      seconds: def.seconds,
      percent: def.percent,
      anchor: nameOfAnchor(def),
    }),
  aim(gripping) {
    const { battle, grip } = gripping;
    takeStand(gripping, brinkOf(battle));
    grip.spot = linkOf(gripping);
    return true;
  },
  bite(gripping) {
    const { battle, grip, def } = gripping;
    grip.journey = { from: positionOf(battle.state.base), to: centreOf(brinkOf(battle)) };
    placeAnchor(gripping, def.enemyId);
  },
  hold(gripping) {
    const { battle, boss, grip, def } = gripping;
    const link = anchorOf(gripping);
    if (!link || !grip.journey) return false;
    const { from, to } = grip.journey;
    const ticks = ticksOf(def.seconds);
    // Both his hands are on the chain, but his other powers need none.
    boss.castingUntil = Math.max(boss.castingUntil, battle.state.tick + 1);
    moveWagon(battle, along(from, to, (distance(from, to) * grip.heldTicks) / ticks));
    grip.spot = linkOf(gripping);
    slideTo(link, grip.spot);
    if (grip.heldTicks < ticks) return true;
    battle.emit({ type: 'burst', at: to, radius: fromPixels(90), look: 'meteor' });
    drain(gripping, battle.state.base, def.percent);
    return false;
  },
  takesEffort: true,
  answer: () => 'break',
};

/** A wagon that has been let go rolls back to its place. */
export function rollWagonBack(battle: Battle): void {
  const { base } = battle.state;
  const home = centreOf(wagonTileOf(battle.map));
  if (base.x === home.x && base.y === home.y) return;
  const { rollBackSpeed } = battle.catalogue.battleTuning.boss;
  moveWagon(
    battle,
    stepToward(base, home, Math.round(fromPixels(rollBackSpeed) / TICKS_PER_SECOND)),
  );
}
