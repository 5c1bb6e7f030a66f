import { tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import { paintArena } from '../arenas/paintArena';
import type { Drawing } from '../kit/drawing';
import { flat } from '../kit/marks';
import { blob } from '../kit/paths';
import { seeded, type Scatter } from '../kit/scatter';
import { paintBridges } from './bridges';
import { planDecoration, type Decoration } from './fieldDecoration';
import { laneTrails, pictureBoundsOf, pixelCentre, tilesOf } from './fieldLayout';
import { cluster, fill, groundTexture, pickFrom, woodFloor } from './ground';
import { LAND_LOOKS, type LandLook } from './landLooks';
import { paintChasms, paintCliffs } from './reliefs';
import { paintFootpaths, paintRoads } from './roads';
import type { Trail } from './trail';
import { paintWaters } from './waters';
import { paintCrops, paintPaving } from './workedGround';

export interface PaintedField {
  /** Everything flat, as one picture in world pixels. */
  ground: Drawing;
  /** Everything that stands, back to front. */
  decoration: Decoration[];
  sprites: Record<string, Drawing>;
}

function seedOf(map: FieldMap): number {
  return [...map.id].reduce(
    (seed, letter) => Math.imul(seed + letter.charCodeAt(0), 2654435761),
    0,
  );
}

/** The flat decoration that the record asks for: flower beds and patches of shade. */
function tileMarks(map: FieldMap, look: LandLook, scatter: Scatter): string {
  return tilesOf(map)
    .map((tile) => {
      const kind = tileKindAt(map, tile);
      const centre = pixelCentre(tile);
      if (kind === 'flowers') return cluster(centre, pickFrom(look.blooms, scatter), 4, scatter);
      if (kind === 'shadow') return flat(blob(...centre, 30, 15, scatter, 12), look.floor, 0.2);
      return '';
    })
    .join('');
}

export function paintField(map: FieldMap): PaintedField {
  const scatter = seeded(seedOf(map));
  const arena = paintArena(map, scatter);
  if (arena) return arena;
  const look = LAND_LOOKS[map.land];
  const bounds = pictureBoundsOf(map);
  const trails = laneTrails(map);
  const isFootpath = (_: Trail, lane: number): boolean => map.footpaths?.includes(lane) ?? false;
  const paved = trails.filter((trail, lane) => !isFootpath(trail, lane));
  const { decoration, sprites, trunks } = planDecoration(map, trails.flat(), scatter);
  const markup =
    fill(bounds, look.ground) +
    groundTexture(bounds, look, scatter) +
    paintCrops(map, scatter) +
    paintPaving(map, look, scatter) +
    tileMarks(map, look, scatter) +
    woodFloor(trunks, 42, look) +
    paintFootpaths(trails.filter(isFootpath), look) +
    paintRoads(paved, bounds, look, scatter) +
    paintWaters(map, look, scatter) +
    paintChasms(map, look, scatter) +
    paintCliffs(map, look, scatter) +
    paintBridges(map, scatter);
  return { ground: { markup, bounds }, decoration, sprites };
}
