// What a card's shape adds to it in the field, before any enemy is in sight.
import type { CardShape } from '../../rules/cards/shape';
import { USUAL_COMPANY, type Company } from './company';

/** How many enemies a starting Attack catches. */
export const BASIC_CATCH = 2.5;
/** The share of its first pulse that each later one is worth, since units walk out of it. */
export const LATER_PULSE = 0.5;
/** In pixels: a ward or a rally this wide finds the whole party. */
const PARTY_RADIUS = 330;
/** In points, for moving enemies, barring their way, reaching their rear, and carrying the owner out of trouble. */
const WORTH = { shove: 2, wall: 3, trap: 1, escape: 2.5, ambush: 2.5 };

/** How many enemies a well aimed shape catches, fitted to the bots' own battles. */
function catchOf(shape: CardShape): number {
  switch (shape.kind) {
    case 'line':
    case 'dash':
    case 'retreat':
      return 2.1 + (shape.length * shape.width) / 19_000;
    case 'cone':
    case 'push':
      return 1.8 + (shape.length * shape.width) / 40_000;
    case 'nova':
    case 'rally':
      return 1.05 + shape.radius / 61;
    case 'chain':
      return 1 + (shape.links - 1) / (1 + 0.17 * (shape.links - 1));
    case 'wall':
      return 2 + 0.2 * shape.tiles;
    case 'charge':
      return 1.3 + shape.radius / 45;
    case 'ambush':
      return 1;
    default:
      return 1.7 + shape.radius / 45;
  }
}

function pulsesOf(shape: CardShape, pulsing: 'ward' | 'cloud'): number {
  return shape.kind === pulsing && 'times' in shape ? 1 + (shape.times - 1) * LATER_PULSE : 1;
}

/** How many times as much it does to enemies as a starting Attack's shape would. */
export function breadthOf(shape: CardShape, { crowd }: Company): number {
  const density = Math.sqrt(crowd / USUAL_COMPANY.crowd);
  return (catchOf(shape) / BASIC_CATCH) * density * pulsesOf(shape, 'cloud');
}

/** How many times a ward or a rally gives its gifts. Any other shape leaves them where they go. */
export function giftsOf(shape: CardShape, { heroes }: Company): number | undefined {
  if (shape.kind !== 'ward' && shape.kind !== 'rally') return undefined;
  const reached = 1 + (heroes - 1) * Math.min(1, shape.radius / PARTY_RADIUS);
  // Not every hero is in need at once, and a later pulse often finds the need met.
  return Math.sqrt(reached * pulsesOf(shape, 'ward'));
}

/** What it does whatever the card's effects are. */
export function worthOfShape(shape: CardShape, { needs }: Company): number {
  switch (shape.kind) {
    case 'charge':
    case 'push':
    case 'pull':
      return WORTH.shove * needs.control;
    case 'wall':
    case 'trap':
      return WORTH[shape.kind] * needs.control;
    case 'ambush':
      return WORTH.ambush * needs.harm;
    case 'blink':
    case 'dash':
    case 'leap':
    case 'retreat':
      return WORTH.escape * needs.guard;
    default:
      return 0;
  }
}
