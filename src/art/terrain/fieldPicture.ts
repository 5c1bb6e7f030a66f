import { wagonTileOf, type FieldMap } from '../../rules/battle/fieldMap';
import type { Bounds, Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import { portalArtOn } from '../props/groundPortal';
import { exitGateArt, slotArt, wagonArt } from '../props/structures';
import { mapBoundsOf, pixelCentre } from './fieldLayout';
import { paintField } from './paintField';

/** A tree this far outside the map may still lean into it. */
const OVERHANG = 70;

function isInSight({ x, y }: { x: number; y: number }, { width, height }: Bounds): boolean {
  return x > -OVERHANG && y > -OVERHANG && x < width + OVERHANG && y < height + OVERHANG;
}

/** An empty battlefield as one picture, with what is defended at the end of its lanes. */
export function fieldPicture(map: FieldMap, defended: 'wagon' | 'lives'): Drawing {
  const { ground, decoration, sprites } = paintField(map);
  const bounds = mapBoundsOf(map);
  const shapes = Object.entries(sprites).map(([id, { markup }]) => `<g id="${id}">${markup}</g>`);
  const props = decoration
    .filter((prop) => isInSight(prop, bounds))
    .map(({ x, y, sprite }) => `<use href="#${sprite}" x="${x}" y="${y}"/>`);
  const exits = map.lanes.flatMap((lane) => lane.at(-1) ?? []);
  const fixtures = [
    { drawing: slotArt(), tiles: map.slots },
    { drawing: portalArtOn(map, 0), tiles: map.lanes.flatMap((lane) => lane.at(0) ?? []) },
    {
      drawing: defended === 'wagon' ? wagonArt() : exitGateArt(),
      tiles: defended === 'wagon' ? [wagonTileOf(map)] : exits,
    },
  ].flatMap(({ drawing, tiles }) => tiles.map((tile) => at(...pixelCentre(tile), drawing.markup)));
  const layers = [`<defs>${shapes.join('')}</defs>`, ground.markup, ...props, ...new Set(fixtures)];
  return { markup: layers.join(''), bounds };
}
