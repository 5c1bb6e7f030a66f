import type { Aim } from '../../cards/playCard';
import type { CardShape, ShapeName } from '../../cards/shape';
import { singlesOut } from '../../cards/shapedEffects';
import {
  along,
  distance,
  distanceSquared,
  fromPixels,
  stepToward,
  tileAt,
  toWhole,
  type Point,
} from '../../core/geometry';
import { isOpen } from '../../core/grid';
import { lowestBy } from '../../core/numbers';
import type { Operation } from '../../effects/vocabulary';
import { livingUnit, type Battle } from '../battle';
import { inSight, livingEnemies, opponentsInRange } from '../combat/targeting';
import type { Aiming, BattleRefusal } from '../commands';
import { featuresUnder } from '../features/blasts';
import type { Feature } from '../features/feature';
import { FIELD_GLOSSARY } from '../operations/fieldOperations';
import { standingHeroes } from '../party';
import { positionOf, type Unit } from '../units';
import { overlaps } from './footprint';
import { layOut, type Layout } from './layout';
import { isHostile } from './sides';

export interface Shaped {
  readonly shape: CardShape;
  readonly effects: readonly Operation[];
}

export interface ShapedAim extends Aim<Unit> {
  readonly layout: Layout;
}

/** How far past an enemy a dash is aimed, and how far short of one a harmless jump. */
const BEYOND = fromPixels(56);
const SHORT = fromPixels(64);
/** How far a keg or a crystal reaches from its middle. */
const KEG = fromPixels(12);

/** These are of use with no enemy in them, wherever they fall. */
const NEEDS_NOBODY: readonly ShapeName[] = ['ward', 'rally', 'trap', 'wall'];

export function aimWith(source: Unit, effects: readonly Operation[], layout: Layout): ShapedAim {
  const { foes, friends, centre } = layout;
  const targets = singlesOut(effects, FIELD_GLOSSARY) ? foes.slice(0, 1) : foes;
  return { source, target: foes[0], point: centre, reached: { foes, targets, friends }, layout };
}

/** The kegs, crystals and vents that it would set off. */
export function featuresLitUnder(
  battle: Battle,
  effects: readonly Operation[],
  { footprint }: Layout,
): Feature[] {
  if (footprint.form === 'links') return [];
  return featuresUnder(battle, effects, (feature) => overlaps(footprint, feature, KEG));
}

export function midpoint(a: Point, b: Point): Point {
  return { x: toWhole((a.x + b.x) / 2), y: toWhole((a.y + b.y) / 2) };
}

/** Points that are worth trying a shape on: heroes for a ward, and otherwise the nearest enemies. */
export function likelyPoints(
  battle: Battle,
  source: Unit,
  { shape, effects }: Shaped,
  count: number,
): Point[] {
  const here = positionOf(source);
  if (shape.kind === 'nova' || shape.kind === 'rally') return [here];
  if (shape.kind === 'ward') {
    const others = standingHeroes(battle).filter((hero) => hero !== source);
    return [here, ...others.flatMap((hero) => [midpoint(here, hero), positionOf(hero)])];
  }
  const nearest = inSight(battle, livingEnemies(battle))
    .sort((a, b) => distanceSquared(a, here) - distanceSquared(b, here))
    .slice(0, count)
    .map(positionOf);
  const isJump = shape.kind === 'leap' || shape.kind === 'blink' || shape.kind === 'dash';
  if (isJump && !effects.some(isHostile)) {
    // It takes an idle hero to the fight, and leaves a busy one where it is.
    if (opponentsInRange(battle, source).length > 0) return [here];
    return nearest.map((foe) => stepToward(foe, here, SHORT));
  }
  if (shape.kind !== 'dash') return nearest;
  return nearest.map((foe) => along(here, foe, distance(here, foe) + BEYOND));
}

/** Unaimed, a shape goes at the nearest enemy, and a ward where it covers most. */
function sensibleLayout(battle: Battle, source: Unit, card: Shaped): Layout {
  const layouts = likelyPoints(battle, source, card, 1).map((point) =>
    layOut(battle, source, card.shape, point),
  );
  return (
    lowestBy(layouts, ({ friends = [] }) => -friends.length) ??
    layOut(battle, source, card.shape, positionOf(source))
  );
}

/** Where a shape would lie, whether or not it could be played there. */
export function layoutFor(battle: Battle, source: Unit, card: Shaped, aiming: Aiming): Layout {
  const chosen = aiming.point ?? livingUnit(battle, aiming.targetId);
  if (!chosen) return sensibleLayout(battle, source, card);
  return layOut(battle, source, card.shape, { x: toWhole(chosen.x), y: toWhole(chosen.y) });
}

/** A blow at nobody is refused, unless the player chose the place and it does something there. */
function isWasted(battle: Battle, card: Shaped, layout: Layout, isChosen: boolean): boolean {
  const { shape, effects } = card;
  if (layout.foes.length > 0 || NEEDS_NOBODY.includes(shape.kind)) return false;
  if (!effects.some(isHostile)) return false;
  if (!isChosen) return true;
  const hasUse = layout.landing !== undefined || shape.kind === 'cloud';
  return !hasUse && featuresLitUnder(battle, effects, layout).length === 0;
}

export function resolveShapedAim(
  battle: Battle,
  source: Unit,
  card: Shaped,
  aiming: Aiming,
): ShapedAim | BattleRefusal {
  if (source.kind === 'hero' && battle.kind.hasHandsFull?.(battle, source)) return 'handsFull';
  const { point, targetId } = aiming;
  if (point && !Number.isFinite(point.x + point.y)) return 'outOfRange';
  const chosen = livingUnit(battle, targetId);
  if (targetId !== undefined && !chosen) return 'badTarget';
  if (chosen?.kind === 'enemy' && battle.kind.hides?.(battle, chosen)) return 'targetHidden';
  const layout = layoutFor(battle, source, card, aiming);
  if (isWasted(battle, card, layout, (point ?? chosen) !== undefined)) return 'nobodyInShape';
  const isFooted = isOpen(battle.terrain.ground, tileAt(layout.centre));
  if (card.shape.kind === 'wall' && !isFooted) return 'tileBlocked';
  return aimWith(source, card.effects, layout);
}
