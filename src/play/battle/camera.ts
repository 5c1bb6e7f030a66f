import { FIELD_PICTURE, MAP_BOUNDS } from '../../art/terrain/fieldLayout';
import { clamp, fromPixels, toPixels, type Point } from '../../rules/core/geometry';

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

/** The view's top left corner in the world, and the world pixels to each pixel of the screen. */
export interface Camera extends Pixel {
  readonly zoom: number;
  readonly view: ViewSize;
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
/** Wider than the column of portraits. */
const SIDE_MARGIN = 96;

/** The map, with enough scenery round it to pan any tile clear of the interface. */
export const CAMERA_BOUNDS = {
  left: -SIDE_MARGIN,
  top: FIELD_PICTURE.y,
  right: MAP_BOUNDS.width + SIDE_MARGIN,
  bottom: FIELD_PICTURE.y + FIELD_PICTURE.height,
} as const;

export const OPENING_CAMERA: Camera = { x: 16, y: 80, zoom: 1, view: VIEW };

/** The zoom at which a view reaches the edge of the painted scenery. */
function sceneryZoomOf({ width, height }: ViewSize): number {
  return Math.min(FIELD_PICTURE.width / width, FIELD_PICTURE.height / height);
}

/** The zoom that a battle opens at. A narrow view stands further back, to show as much of the map. */
export function usualZoomOf(view: ViewSize): number {
  return Math.min(clamp(VIEW.width / view.width, 1, FARTHEST_USUAL_ZOOM), sceneryZoomOf(view));
}

function allowedZoom(zoom: number, view: ViewSize): number {
  const usual = usualZoomOf(view);
  return clamp(zoom, usual * CLOSEST_ZOOM, Math.min(usual * FARTHEST_ZOOM, sceneryZoomOf(view)));
}

function fitAxis(start: number, length: number, low: number, high: number): number {
  return length > high - low ? (low + high - length) / 2 : clamp(start, low, high - length);
}

function keptInBounds({ x, y, zoom, view }: Camera): Camera {
  const { left, top, right, bottom } = CAMERA_BOUNDS;
  return {
    x: fitAxis(x, view.width * zoom, left, right),
    y: fitAxis(y, view.height * zoom, top, bottom),
    zoom,
    view,
  };
}

/** Puts a point of the world under a point of the screen, as far as the bounds allow. */
function showing(world: Pixel, screen: Pixel, zoom: number, view: ViewSize): Camera {
  return keptInBounds({ x: world.x - screen.x * zoom, y: world.y - screen.y * zoom, zoom, view });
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
  const zoom = allowedZoom(camera.zoom * factor, camera.view);
  return showing(toWorld(camera, about), about, zoom, camera.view);
}

/** Looks at the same place, as closely, through a view of another size. */
export function resized(camera: Camera, view: ViewSize): Camera {
  const zoom = allowedZoom((camera.zoom / usualZoomOf(camera.view)) * usualZoomOf(view), view);
  return showing(toWorld(camera, focusOf(camera.view)), focusOf(view), zoom, view);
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
