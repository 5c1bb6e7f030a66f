import type { Bounds } from '../../art/kit/drawing';
import { panBoundsOf, pictureBoundsOf } from '../../art/terrain/fieldLayout';
import { wagonTileOf, type FieldMap } from '../../rules/battle/fieldMap';
import { centreOf, clamp, fromPixels, toPixels, type Point } from '../../rules/core/geometry';

/** A position in pixels: of the world, or game pixels of the screen. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The size of the screen that the field fills, in game pixels. */
export interface ViewSize {
  readonly width: number;
  readonly height: number;
}

/** What limits a camera. */
interface Lens {
  readonly view: ViewSize;
  /** In world pixels: what it may pan over, and all that is painted. */
  readonly bounds: Bounds;
  readonly picture: Bounds;
}

/** The view's top left corner in the world, and the world pixels to each pixel of the screen. */
export interface Camera extends Pixel, Lens {
  readonly zoom: number;
}

/** The view that shows the field at its own size. A camera has it until it is told the real one. */
export const VIEW: ViewSize = { width: 1280, height: 720 };
/** These two are multiples of a view's usual zoom. */
export const CLOSEST_ZOOM = 0.75;
const FARTHEST_ZOOM = 1.5;
/** Any further out, and a finger could not pick one figure from the next. */
const FARTHEST_USUAL_ZOOM = 1.6;
/** Any higher on a phone, and a hint would cover the wagon's bar. */
const HIGHEST_FOCUS = 176;

/** The zoom at which a view reaches the edge of the painted scenery. */
function sceneryZoomOf({ view, picture }: Lens): number {
  return Math.min(picture.width / view.width, picture.height / view.height);
}

/** The zoom that the range is counted from. A narrow view stands further back, to show as much of the map. */
export function usualZoomOf(lens: Lens): number {
  return Math.min(clamp(VIEW.width / lens.view.width, 1, FARTHEST_USUAL_ZOOM), sceneryZoomOf(lens));
}

function allowedZoom(zoom: number, lens: Lens): number {
  const usual = usualZoomOf(lens);
  return Math.min(clamp(zoom, usual * CLOSEST_ZOOM, usual * FARTHEST_ZOOM), sceneryZoomOf(lens));
}

function fitAxis(start: number, length: number, low: number, high: number): number {
  return length > high - low ? (low + high - length) / 2 : clamp(start, low, high - length);
}

function keptInBounds(camera: Camera): Camera {
  const { x, y, zoom, view, bounds } = camera;
  return {
    ...camera,
    x: fitAxis(x, view.width * zoom, bounds.x, bounds.x + bounds.width),
    y: fitAxis(y, view.height * zoom, bounds.y, bounds.y + bounds.height),
  };
}

/** Puts a point of the world under a point of the screen, as far as the bounds allow. */
function showing(world: Pixel, screen: Pixel, zoom: number, lens: Lens): Camera {
  return keptInBounds({
    ...lens,
    x: world.x - screen.x * zoom,
    y: world.y - screen.y * zoom,
    zoom,
  });
}

/** Looks at the wagon, or at the middle of a map that has none. */
export function openingCamera(map: FieldMap): Camera {
  const lens = { view: VIEW, bounds: panBoundsOf(map), picture: pictureBoundsOf(map) };
  return showing(pixelOf(centreOf(wagonTileOf(map))), focusOf(VIEW), 1, lens);
}

/** The middle of the part of a view that the hand leaves clear. */
export function focusOf({ width, height }: ViewSize): Pixel {
  return { x: width / 2, y: Math.max(height * 0.4, HIGHEST_FOCUS) };
}

export function toWorld(camera: Camera, screen: Pixel): Pixel {
  return { x: camera.x + screen.x * camera.zoom, y: camera.y + screen.y * camera.zoom };
}

export function toScreen(camera: Camera, world: Pixel): Pixel {
  return { x: (world.x - camera.x) / camera.zoom, y: (world.y - camera.y) / camera.zoom };
}

/** Moves the view by a distance on the screen. */
export function panned(camera: Camera, by: Pixel): Camera {
  return keptInBounds({ ...camera, ...toWorld(camera, by) });
}

/** Keeps the ground under a point of the screen where it is, as far as the bounds allow. */
export function zoomed(camera: Camera, factor: number, about: Pixel): Camera {
  const zoom = allowedZoom(camera.zoom * factor, camera);
  return showing(toWorld(camera, about), about, zoom, camera);
}

/** Looks at the same place, as closely, through a view of another size. */
export function resized(camera: Camera, view: ViewSize): Camera {
  const lens = { ...camera, view };
  const zoom = allowedZoom((camera.zoom / usualZoomOf(camera)) * usualZoomOf(lens), lens);
  return showing(toWorld(camera, focusOf(camera.view)), focusOf(view), zoom, lens);
}

/** Where a position of the rules is in the world. */
export function pixelOf(point: Point): Pixel {
  return { x: toPixels(point.x), y: toPixels(point.y) };
}

export function pointOf(world: Pixel): Point {
  return { x: fromPixels(world.x), y: fromPixels(world.y) };
}

/** Where a pointer is on the screen, given the box that the screen fills in the page. */
export function screenPixelOf(
  pointer: { clientX: number; clientY: number },
  box: { left: number; top: number; width: number; height: number },
  view: ViewSize,
): Pixel {
  return {
    x: ((pointer.clientX - box.left) * view.width) / box.width,
    y: ((pointer.clientY - box.top) * view.height) / box.height,
  };
}
