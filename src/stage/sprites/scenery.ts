import { canvasLosses } from '../../art/canvasLoss';
import type { Bounds, Drawing } from '../../art/kit/drawing';
import type { Rasteriser } from '../../art/rasterise';
import { pictureBoundsOf } from '../../art/terrain/fieldLayout';
import { paintField } from '../../art/terrain/paintField';
import { CLOSEST_ZOOM, isJourney, WAGON_ZOOM } from '../../play/battle/camera';
import type { FieldMap } from '../../rules/battle/fieldMap';
import { lookup } from '../../rules/core/table';
import { newCanvas } from './canvas';

export interface Prop {
  readonly drawing: Drawing;
  readonly x: number;
  readonly y: number;
}

export interface Scenery {
  readonly ground: ImageBitmap;
  readonly bounds: Bounds;
  /** Back to front. */
  readonly props: readonly Prop[];
}

/** Any more and the ground would outgrow the canvas that a tablet allows. */
const MOST_GROUND_PIXELS = 14_000_000;
/** Enough for a fork in the road. */
export const KEPT_SCENERIES = 2;

/** From the longest unused to the latest. */
const sceneries = new Map<string, Promise<Scenery>>();

function bitmapOf(
  picture: HTMLImageElement | ImageBitmap,
  width: number,
  height: number,
): ImageBitmap {
  if (picture instanceof ImageBitmap) return picture;
  const context = newCanvas(width, height);
  context.drawImage(picture, 0, 0);
  return context.canvas.transferToImageBitmap();
}

async function paintScenery(map: FieldMap, scale: number, rasterise: Rasteriser): Promise<Scenery> {
  const { ground, decoration, sprites } = paintField(map);
  const width = Math.ceil(ground.bounds.width * scale);
  const height = Math.ceil(ground.bounds.height * scale);
  const picture = await rasterise(ground, width, height);
  const props = decoration.map(({ x, y, sprite }) => ({ x, y, drawing: lookup(sprites, sprite) }));
  return { ground: bitmapOf(picture, width, height), bounds: ground.bounds, props };
}

/** Ground that scrolls is baked at the size it is shown, since copying is far quicker than scaling. */
function groundScaleOf(map: FieldMap, pixelRatio: number): number {
  const { width, height } = pictureBoundsOf(map);
  const wanted = pixelRatio / (isJourney(map) ? WAGON_ZOOM : CLOSEST_ZOOM);
  return Math.min(wanted, Math.sqrt(MOST_GROUND_PIXELS / (width * height)));
}

/** A field's ground and props, which are painted only if they are not among those kept. */
export function sceneryOf(
  map: FieldMap,
  pixelRatio: number,
  rasterise: Rasteriser,
): Promise<Scenery> {
  const scale = groundScaleOf(map, pixelRatio);
  const key = `${map.id}@${scale} after ${canvasLosses()}`;
  const scenery = sceneries.get(key) ?? paintScenery(map, scale, rasterise);
  sceneries.delete(key);
  sceneries.set(key, scenery);
  // The caller hears of a failure, and the next one paints again.
  scenery.catch(() => sceneries.delete(key));
  for (const stale of [...sceneries.keys()].slice(0, -KEPT_SCENERIES)) sceneries.delete(stale);
  return scenery;
}
