import type { Drawing } from '../../art/kit/drawing';
import { rasteriseAside } from '../../art/rasterise';
import { wagonSprites } from '../../art/wagon/wagonSprites';
import { openingCamera, usualZoomOf, type ViewSize } from '../../play/battle/camera';
import type { Livery } from '../../rules/hall/definitions';
import type { FieldScene } from '../../scene/field';
import type { Translator } from '../../text/translator';
import { loadLettering, lotsOf, prepareStoreFor, towerDrawingsOf } from './fieldArt';
import { sceneryOf, type Scenery } from './scenery';
import { bakeSprites, isStored, trimStore } from './spriteStore';

/** Of markup, which is read on the page's own thread in about half a frame. */
const SLICE_LETTERS = 60_000;

/** The screen that a battle would be shown on. */
export interface Venue extends ViewSize {
  readonly pixelRatio: number;
  readonly livery: Livery;
  readonly translator: Translator;
}

/** One slice is read while the one before it is rasterised. Each lot is drawn when it is reached. */
async function* bakeInSlices(lots: readonly (() => Drawing[])[]): AsyncGenerator<void> {
  let baking = Promise.resolve();
  let slice: Drawing[] = [];
  let letters = 0;
  for (const draw of lots) {
    for (const drawing of new Set(draw())) {
      slice.push(drawing);
      if (!isStored(drawing)) letters += drawing.markup.length;
      if (letters < SLICE_LETTERS) continue;
      yield await baking;
      baking = bakeSprites(slice, rasteriseAside);
      [slice, letters] = [[], 0];
      yield;
    }
  }
  await Promise.all([baking, bakeSprites(slice, rasteriseAside)]);
}

/** Bakes what `bakeField` would, and yields between slices of the work. */
export async function* bakeFieldAhead(
  scene: FieldScene,
  venue: Venue,
): AsyncGenerator<void, Scenery> {
  const pixelRatio = venue.pixelRatio / usualZoomOf({ ...openingCamera(scene), view: venue });
  prepareStoreFor(pixelRatio);
  trimStore();
  // These go on by themselves while the sprites are read.
  const others = Promise.all([sceneryOf(scene.map, pixelRatio, rasteriseAside), loadLettering()]);
  others.catch(console.error);
  yield;
  yield* bakeInSlices(lotsOf(scene, wagonSprites(venue.livery)));
  const [scenery] = await others;
  yield* bakeInSlices([() => scenery.props.map(({ drawing }) => drawing)]);
  return scenery;
}

/** The towers that an empty slot offers, which a battle would bake as the slot's menu opens. */
export function bakeTowersAhead(scene: FieldScene): AsyncGenerator<void> {
  const towerIds = scene.map.slots.length > 0 ? scene.towersOfferedOn(0) : [];
  return bakeInSlices([() => towerDrawingsOf(scene, towerIds)]);
}
