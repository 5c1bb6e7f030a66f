import type { CardShape, ShapeName } from '../../cards/shape';
import {
  along,
  centreOf,
  distance,
  distanceSquared,
  fromPixels,
  isWithin,
  nearestOnSegment,
  stepToward,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { lowestBy } from '../../core/numbers';
import type { Battle } from '../battle';
import { isBoss } from '../combat/qualities';
import { inSight, livingEnemies } from '../combat/targeting';
import { blockadeTiles } from '../ground/blockades';
import { standingHeroes } from '../party';
import { positionOf, type Enemy, type HeroUnit, type Unit } from '../units';
import { disc, overlaps, strip, type Footprint, type Patch } from './footprint';
import { endOfRun, landingNear } from './travel';

/** A shape as it would lie on the field now. The play, its preview and the bots all read this. */
export interface Layout {
  readonly footprint: Footprint;
  /** Where it comes down, once the aim has been brought within reach. */
  readonly centre: Point;
  /** The one that it meets first comes first. */
  readonly foes: readonly Enemy[];
  /** Only for a shape that spreads friendly effects. */
  readonly friends?: readonly HeroUnit[];
  /** Where its owner ends up, for a shape that moves it. */
  readonly landing?: Point;
}

/** How far a body reaches from its feet. */
const GIRTH = { usual: fromPixels(14), boss: fromPixels(34) };
/** Half the width of a charge's way. */
const SHOULDERS = fromPixels(20);
/** How far from an enemy a charge stops, or an ambusher appears. */
const ARMS_LENGTH = fromPixels(32);

function girthOf(battle: Battle, enemy: Enemy): number {
  return isBoss(battle, enemy) ? GIRTH.boss : GIRTH.usual;
}

/** The enemies on a patch, nearest its start first. None that the night hides is among them. */
export function foesOn(battle: Battle, patch: Patch): Enemy[] {
  const caught = battle.state.enemies.filter(
    (enemy) => enemy.hp > 0 && overlaps(patch, enemy, girthOf(battle, enemy)),
  );
  return inSight(battle, caught).sort(
    (a, b) => distanceSquared(a, patch.start) - distanceSquared(b, patch.start),
  );
}

export function friendsOn(battle: Battle, patch: Patch): HeroUnit[] {
  return standingHeroes(battle).filter((hero) => overlaps(patch, hero, GIRTH.usual));
}

function cover(battle: Battle, footprint: Patch): Layout {
  return { footprint, centre: footprint.end, foes: foesOn(battle, footprint) };
}

function shelter(battle: Battle, patch: Patch): Layout {
  return { friends: friendsOn(battle, patch), ...cover(battle, patch) };
}

/** A tactic has no owner to be near. */
function withinReach(source: Unit, point: Point, reach: number): Point {
  return source.kind === 'base' ? point : stepToward(source, point, fromPixels(reach));
}

/** Aimed at its owner's own feet, a shape goes the way that the owner faces. */
function ahead(source: Unit, point: Point, length: number): Point {
  const toward = distance(source, point) > 0 ? point : { x: point.x + source.facing, y: point.y };
  return along(source, toward, fromPixels(length));
}

function foeNearest(battle: Battle, source: Unit, point: Point, reach: number): Enemy | undefined {
  const inReach =
    source.kind === 'base'
      ? inSight(battle, livingEnemies(battle))
      : foesOn(battle, disc(source, fromPixels(reach)));
  return lowestBy(inReach, (enemy) => distanceSquared(enemy, point));
}

type Lay<Name extends ShapeName> = (
  battle: Battle,
  source: Unit,
  shape: CardShape<Name>,
  point: Point,
) => Layout;

const layLine: Lay<'line' | 'retreat'> = (battle, source, { length, width }, point) =>
  cover(battle, strip(positionOf(source), ahead(source, point, length), fromPixels(width / 2)));

const layCone: Lay<'cone' | 'push'> = (battle, source, { length, width }, point) => {
  const [start, end] = [positionOf(source), ahead(source, point, length)];
  return cover(battle, { form: 'cone', start, end, radius: fromPixels(width / 2) });
};

const layCircle: Lay<'circle' | 'cloud' | 'trap' | 'pull'> = (battle, source, shape, point) =>
  cover(battle, disc(withinReach(source, point, shape.reach), fromPixels(shape.radius)));

const layJump: Lay<'leap' | 'blink'> = (battle, source, { reach, radius }, point) => {
  const landing = landingNear(battle, source, withinReach(source, point, reach));
  return { landing, ...cover(battle, disc(landing, fromPixels(radius))) };
};

const layCharge: Lay<'charge'> = (battle, source, { length, radius }, point) => {
  const from = positionOf(source);
  const end = endOfRun(battle, from, withinReach(source, point, length));
  // Whoever is at its back is not in its way.
  const met = foesOn(battle, strip(from, end, SHOULDERS)).find(
    (enemy) => distance(nearestOnSegment(enemy, from, end), from) > 0 || isWithin(enemy, point, 0),
  );
  const stop = met ? stepToward(nearestOnSegment(met, from, end), from, ARMS_LENGTH) : end;
  const impact = disc(met ? positionOf(met) : end, fromPixels(radius));
  return { landing: landingNear(battle, source, stop), ...cover(battle, impact) };
};

const layChain: Lay<'chain'> = (battle, source, { reach, links, hop }, point) => {
  const foes: Enemy[] = [];
  let next = foeNearest(battle, source, point, reach);
  while (next && foes.length < links) {
    foes.push(next);
    next = foesOn(battle, disc(next, fromPixels(hop))).find((enemy) => !foes.includes(enemy));
  }
  const points = [source, ...foes].map(positionOf);
  return { footprint: { form: 'links', points }, centre: points[1] ?? point, foes };
};

const LAYS: { readonly [Name in ShapeName]: Lay<Name> } = {
  line: layLine,
  cone: layCone,
  push: layCone,
  circle: layCircle,
  cloud: layCircle,
  trap: layCircle,
  pull: layCircle,
  leap: layJump,
  blink: layJump,
  charge: layCharge,
  chain: layChain,
  nova: (battle, source, { radius }) => cover(battle, disc(positionOf(source), fromPixels(radius))),
  rally: (battle, source, { radius }) =>
    shelter(battle, disc(positionOf(source), fromPixels(radius))),
  ward: (battle, source, { reach, radius }, point) =>
    shelter(battle, disc(withinReach(source, point, reach), fromPixels(radius))),
  dash(battle, source, { length, width }, point) {
    const from = positionOf(source);
    const end = endOfRun(battle, from, withinReach(source, point, length));
    const landing = landingNear(battle, source, end);
    return { ...cover(battle, strip(from, landing, fromPixels(width / 2))), landing };
  },
  retreat(battle, source, shape, point) {
    const end = endOfRun(battle, positionOf(source), ahead(source, point, -shape.back));
    return { ...layLine(battle, source, shape, point), landing: landingNear(battle, source, end) };
  },
  ambush(battle, source, { reach }, point) {
    const foe = foeNearest(battle, source, point, reach);
    const centre = foe ? positionOf(foe) : withinReach(source, point, reach);
    const footprint = disc(centre, ARMS_LENGTH);
    if (!foe) return { footprint, centre, foes: [] };
    const behind = along(foe, source, -ARMS_LENGTH);
    return { footprint, centre, foes: [foe], landing: landingNear(battle, source, behind) };
  },
  wall(battle, source, { reach, tiles }, point) {
    const centre = withinReach(source, point, reach);
    const stones = blockadeTiles(battle, centre, tiles).map(centreOf);
    const footprint = strip(stones[0] ?? centre, stones.at(-1) ?? centre, TILE_UNITS);
    return { ...cover(battle, footprint), centre };
  },
};

export function layOut<Name extends ShapeName>(
  battle: Battle,
  source: Unit,
  shape: CardShape<Name>,
  point: Point,
): Layout {
  const lay: Lay<Name> = LAYS[shape.kind];
  return lay(battle, source, shape, point);
}
