import type { Battle } from '../../rules/battle/battle';
import { covers } from '../../rules/battle/combat/areas';
import type { Aiming } from '../../rules/battle/commands';
import type { Layout } from '../../rules/battle/shapes/layout';
import { likelyPoints, midpoint, type Shaped } from '../../rules/battle/shapes/shapedAim';
import type { Unit } from '../../rules/battle/units';
import type { CardShape } from '../../rules/cards/shape';
import { distance, TILE_UNITS, type Point } from '../../rules/core/geometry';
import { LATER_PULSE } from '../drafting/shapeWorth';
import type { Play } from '../worth/play';

/** Only so many of the nearest enemies are tried, with the points between the first and the rest. */
const NEAREST = 6;
const BETWEEN = 3;

/** In points. */
const WORTH = { shoved: 0.8, wall: 3, trap: 2, tileStrayed: 0.5, intoWarning: 20 };
/** In tiles from the wagon: a hero may land this far out at no cost. */
const LEASH = 5;

export function shapeAimings(battle: Battle, source: Unit, card: Shaped): Aiming[] {
  const points = likelyPoints(battle, source, card, NEAREST);
  const [first, ...others] = points;
  const between = first ? others.slice(-BETWEEN).map((other) => midpoint(first, other)) : [];
  return [...points, ...between].map((point) => ({ point }));
}

/** What it costs to be carried away from the wagon, or onto marked ground. */
function riskOfLanding({ battle: { state }, cast }: Play, landing: Point): number {
  const tilesOut = (point: Point): number =>
    Math.max(LEASH, distance(point, state.base) / TILE_UNITS);
  const strayed = Math.max(0, tilesOut(landing) - tilesOut(cast.source));
  const isMarked = state.areas.some((area) => area.hostile && covers(area, landing));
  return strayed * WORTH.tileStrayed + (isMarked ? WORTH.intoWarning : 0);
}

/** A play's whole worth, given what its effects are worth as it lands. */
export function shapeWorth(play: Play, shape: CardShape, layout: Layout, worth: number): number {
  const risk = layout.landing ? riskOfLanding(play, layout.landing) : 0;
  switch (shape.kind) {
    case 'ward':
    case 'cloud':
      return worth * (1 + (shape.times - 1) * LATER_PULSE);
    case 'charge':
    case 'push':
    case 'pull':
      return worth + layout.foes.length * WORTH.shoved - risk;
    case 'wall':
    case 'trap':
      return worth + WORTH[shape.kind];
    default:
      return worth - risk;
  }
}
