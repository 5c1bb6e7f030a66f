import { MAP_COLUMNS, MAP_ROWS } from '../../rules/battle/fieldMap';
import { clamp, fromPixels, TILE_PIXELS, toPixels, type Point } from '../../rules/core/geometry';

/** A position in pixels: of the world, or of the screen's 1280 by 720. */
export interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** The view's top left corner in the world, and the world pixels to each pixel of the screen. */
export interface Camera extends Pixel {
  readonly zoom: number;
}

export const VIEW = { width: 1280, height: 720 } as const;
export const CLOSEST_ZOOM = 0.75;
const FARTHEST_ZOOM = 1.5;

/** The map, with enough scenery above and below to pan any tile clear of the interface. */
export const CAMERA_BOUNDS = {
  left: 0,
  top: -64,
  right: MAP_COLUMNS * TILE_PIXELS,
  bottom: MAP_ROWS * TILE_PIXELS + 288,
} as const;

export const OPENING_CAMERA: Camera = { x: 16, y: 80, zoom: 1 };

function fitAxis(start: number, length: number, low: number, high: number): number {
  return length > high - low ? (low + high - length) / 2 : clamp(start, low, high - length);
}

function keptInBounds({ x, y, zoom }: Camera): Camera {
  const { left, top, right, bottom } = CAMERA_BOUNDS;
  return {
    x: fitAxis(x, VIEW.width * zoom, left, right),
    y: fitAxis(y, VIEW.height * zoom, top, bottom),
    zoom,
  };
}

export function toWorld(camera: Camera, screen: Pixel): Pixel {
  return { x: camera.x + screen.x * camera.zoom, y: camera.y + screen.y * camera.zoom };
}

export function toScreen(camera: Camera, world: Pixel): Pixel {
  return { x: (world.x - camera.x) / camera.zoom, y: (world.y - camera.y) / camera.zoom };
}

/** Moves the view by a distance on the screen. */
export function panned(camera: Camera, by: Pixel): Camera {
  return keptInBounds({ ...toWorld(camera, by), zoom: camera.zoom });
}

/** Keeps the ground under a point of the screen where it is, as far as the bounds allow. */
export function zoomed(camera: Camera, factor: number, about: Pixel): Camera {
  const zoom = clamp(camera.zoom * factor, CLOSEST_ZOOM, FARTHEST_ZOOM);
  const anchor = toWorld(camera, about);
  return keptInBounds({ x: anchor.x - about.x * zoom, y: anchor.y - about.y * zoom, zoom });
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
): Pixel {
  return {
    x: ((pointer.clientX - box.left) * VIEW.width) / box.width,
    y: ((pointer.clientY - box.top) * VIEW.height) / box.height,
  };
}
