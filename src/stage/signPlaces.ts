// Where each of the ground's signs goes. All sizes are in world pixels.
import type { Bounds } from '../art/kit/drawing';
import { pixelOf, type Pixel } from '../play/battle/camera';
import { centreOf } from '../rules/core/geometry';
import type { FieldScene } from '../scene/field';
import type { SceneFeature } from '../scene/fieldFeatures';
import type { Translator } from '../text/translator';
import { widthOf } from '../text/widthOf';
import { SMALLEST_LABEL } from './sprites/stamps';

export const SIGN_SIZE = 13;
export const CAPTION_SIZE = 16;
/** From a mark's foot to the middle of its first caption. */
export const CAPTION_DROP = 28;
/** The width of a letter, as a share of its size. */
const LETTER_WIDTH = 0.52;
/** What a sign's plate and its border add to the height of its letters. */
const PLATE = 13;
/** From the middle of a keg or a crystal to its sign. */
const HAZARD_REACH = { below: 26, above: 36 };
/** A sign that slides aside keeps this much of itself past the middle of its feature. */
const LEAST_HOLD = 22;
const PLOT = { width: 68, height: 56 };
const FIGURE = { width: 48, height: 64 };
const WAGON = { width: 120, height: 130 };
/** Words that are overprinted cannot be read, whereas a plot that is partly hidden can be pressed. */
const WORDS_WEIGHT = 4;

export interface SignPlace extends Bounds {
  /** Whether it stands over its feature, and so grows upwards when it has more to say. */
  readonly isAbove: boolean;
}

function boxAbout({ x, y }: Pixel, size: { width: number; height: number }, rise = 0): Bounds {
  return { x: x - size.width / 2, y: y - size.height / 2 - rise, ...size };
}

export function plotBoundsOf(scene: FieldScene, slot: number): Bounds | undefined {
  const tile = scene.map.slots[slot];
  return tile && boxAbout(pixelOf(centreOf(tile)), PLOT, PLOT.height / 8);
}

function figuresOf(scene: FieldScene, features: readonly SceneFeature[]): Bounds[] {
  const { map, state, hasWagon } = scene;
  const marks = (scene.marks?.() ?? []).filter(({ isFlat }) => !isFlat);
  const standing = [...state.heroes, ...marks, ...features.filter(({ blast }) => blast)];
  return [
    ...map.slots.flatMap((_, slot) => plotBoundsOf(scene, slot) ?? []),
    ...standing.map((figure) => boxAbout(pixelOf(figure), FIGURE, FIGURE.height / 4)),
    ...(hasWagon ? [boxAbout(pixelOf(state.base), WAGON, WAGON.height / 4)] : []),
  ];
}

function captionsOf(scene: FieldScene, text: Translator, smallest: number): Bounds[] {
  const size = Math.max(CAPTION_SIZE, smallest);
  return (scene.marks?.() ?? []).flatMap((mark) =>
    (mark.captions ?? []).map((caption, row) => {
      const { x, y } = pixelOf(mark);
      const width = widthOf(text.phrase(caption)) * size * LETTER_WIDTH;
      return boxAbout({ x, y: y + CAPTION_DROP + row * size }, { width, height: size });
    }),
  );
}

/** In order of preference: centred before slid aside, and below before above. */
function choicesFor(feature: SceneFeature, text: Translator, smallest: number): SignPlace[] {
  const size = Math.max(SIGN_SIZE, smallest);
  const width = widthOf(text.phrase(feature.says)) * size * LETTER_WIDTH + size;
  const height = size + PLATE;
  const { x, y } = pixelOf(feature);
  const reach = feature.blast ? HAZARD_REACH : { below: feature.radius, above: feature.radius };
  const slide = Math.max(0, width / 2 - LEAST_HOLD);
  return [0, slide / 2, -slide / 2, slide, -slide].flatMap((aside) => {
    const column = { x: x + aside - width / 2, width, height };
    return [
      { ...column, y: y + reach.below, isAbove: false },
      { ...column, y: y - reach.above - height, isAbove: true },
    ];
  });
}

function areaCovered(sign: Bounds, others: readonly Bounds[]): number {
  let area = 0;
  for (const { x, y, width, height } of others) {
    const across = Math.min(sign.x + sign.width, x + width) - Math.max(sign.x, x);
    const down = Math.min(sign.y + sign.height, y + height) - Math.max(sign.y, y);
    area += Math.max(0, across) * Math.max(0, down);
  }
  return area;
}

function placeSigns(
  scene: FieldScene,
  features: readonly SceneFeature[],
  text: Translator,
  smallest: number,
): SignPlace[] {
  const words = captionsOf(scene, text, smallest);
  return features.map((feature) => {
    const others = features.filter((other) => other !== feature);
    const figures = figuresOf(scene, others);
    const costOf = (place: Bounds): number =>
      WORDS_WEIGHT * areaCovered(place, words) + areaCovered(place, figures);
    const place = choicesFor(feature, text, smallest).reduce((best, next) =>
      costOf(next) < costOf(best) ? next : best,
    );
    words.push(place);
    return place;
  });
}

interface Placed {
  readonly text: Translator;
  readonly smallest: number;
  readonly places: readonly SignPlace[];
}

const placed = new WeakMap<FieldScene, Placed>();

/**
 * For each feature, the place by it where its sign hides least. They are chosen again only when the
 * lettering or the number of features changes, so signs neither cost a frame nor dodge a walking hero.
 */
export function signPlacesOf(
  scene: FieldScene,
  features: readonly SceneFeature[],
  text: Translator,
  zoom: number,
): readonly SignPlace[] {
  const smallest = Math.max(SIGN_SIZE, Math.round(SMALLEST_LABEL * zoom));
  const known = placed.get(scene);
  const isSameLettering = known?.text === text && known.smallest === smallest;
  if (isSameLettering && known.places.length === features.length) return known.places;
  const places = placeSigns(scene, features, text, smallest);
  placed.set(scene, { text, smallest, places });
  return places;
}
