import type { Tile } from '../../rules/core/geometry';
import { mix } from '../kit/palette';
import { pixelCentre } from './fieldLayout';

const COOL = '#fff3b0';
const HOT = '#ff4a2a';
const SMALLEST_RADIUS = 7;
const LARGEST_RADIUS = 38;
/** A smaller disc has no room for its figure. */
const LABELLED_RADIUS = 19;

/** In world pixels. */
export interface HeatDisc {
  x: number;
  y: number;
  radius: number;
  colour: string;
  kills: number;
  isLabelled: boolean;
}

/** Size tells the kills as well as colour does, so the map can be read without colour. */
export function heatDiscs(stretches: readonly (Tile & { kills: number })[]): HeatDisc[] {
  const most = Math.max(...stretches.map(({ kills }) => kills));
  return stretches.map(({ kills, ...tile }) => {
    const [x, y] = pixelCentre(tile);
    const radius = Math.max(SMALLEST_RADIUS, Math.round(LARGEST_RADIUS * Math.sqrt(kills / most)));
    const colour = mix(COOL, HOT, kills / most);
    return { x, y, radius, colour, kills, isLabelled: radius >= LABELLED_RADIUS };
  });
}
