import type { FieldMap } from '../../rules/battle/fieldMap';
import type { Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import { exitGateArt, portalArt, slotArt, wagonArt } from '../props/structures';
import { MAP_BOUNDS, pixelCentre } from './fieldLayout';
import { paintField } from './paintField';

/** A tree this far outside the map may still lean into it. */
const OVERHANG = 70;

function isInSight({ x, y }: { x: number; y: number }): boolean {
  const { width, height } = MAP_BOUNDS;
  return x > -OVERHANG && y > -OVERHANG && x < width + OVERHANG && y < height + OVERHANG;
}

/** An empty battlefield as one picture, with what is defended at the end of its lanes. */
export function fieldPicture(map: FieldMap, defended: 'wagon' | 'lives'): Drawing {
  const { ground, decoration, sprites } = paintField(map);
  const shapes = Object.entries(sprites).map(([id, { markup }]) => `<g id="${id}">${markup}</g>`);
  const props = decoration
    .filter(isInSight)
    .map(({ x, y, sprite }) => `<use href="#${sprite}" x="${x}" y="${y}"/>`);
  const fixtures = [
    { drawing: slotArt(), tiles: map.slots },
    { drawing: portalArt(0), tiles: map.lanes.flatMap((lane) => lane.at(0) ?? []) },
    {
      drawing: defended === 'wagon' ? wagonArt() : exitGateArt(),
      tiles: map.lanes.flatMap((lane) => lane.at(-1) ?? []),
    },
  ].flatMap(({ drawing, tiles }) => tiles.map((tile) => at(...pixelCentre(tile), drawing.markup)));
  const layers = [`<defs>${shapes.join('')}</defs>`, ground.markup, ...props, ...new Set(fixtures)];
  return { markup: layers.join(''), bounds: MAP_BOUNDS };
}
