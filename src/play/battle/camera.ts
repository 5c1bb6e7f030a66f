import type { Bounds } from '../../art/kit/drawing';
import { mapBoundsOf, panBoundsOf, pictureBoundsOf } from '../../art/terrain/fieldLayout';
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

/** As much of a scene as a camera needs. */
interface Subject {
  readonly map: FieldMap;
  readonly hasWagon: boolean;
  readonly isFarFlung?: boolean;
  readonly state: { readonly base: Point };
}

/** What limits a camera. */
interface Lens {
  readonly view: ViewSize;
  /** How much of the view's foot the open hero interface hides. That counts as outside the view. */
  readonly covered: number;
  /** In world pixels: what it may pan over, and all that is painted. */
  readonly bounds: Bounds;
  readonly picture: Bounds;
}

/** The view's top left corner in the world, and the world pixels to each pixel of the screen. */
export interface Camera extends Pixel, Lens {
  readonly zoom: number;
  /** Whether it goes along when the wagon rolls. Panning ends that. */
  readonly isFollowing: boolean;
}

/** The view that shows the field at its own size. A camera has it until it is told the real one. */
export const VIEW: ViewSize = { width: 1280, height: 720 };
/** These three are multiples of a view's usual zoom. */
export const CLOSEST_ZOOM = 0.75;
/** Round a wagon the camera opens closer, where a hero is about 65 pixels tall. */
export const WAGON_ZOOM = 0.8;
/** An arena opens further back, so that a boss north of the wagon has its head below the bar. */
const ARENA_ZOOM = 0.95;
/** Errands need the far corners in view. The wagon sits lower, so that those above clear the top bar. */
const FAR_FLUNG = { zoom: 1.05, drop: 0.04 };
const FARTHEST_ZOOM = 1.5;
/** Any further out, and a finger could not pick one figure from the next. */
const FARTHEST_USUAL_ZOOM = 1.6;
/** Any higher on a phone, and the goal would cover the wagon's bar. */
const HIGHEST_FOCUS = 176;
/** The share of the view's width by which a wagon on a journey keeps left of the middle. */
const LOOK_AHEAD = 0.12;
/** The share of the hero interface's height by which home rises, to keep the guard ring above the hand. */
const LIFT = 1 / 3;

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
  const { x, y, zoom, view, covered, bounds } = camera;
  return {
    ...camera,
    x: fitAxis(x, view.width * zoom, bounds.x, bounds.x + bounds.width),
    y: fitAxis(y, (view.height - covered) * zoom, bounds.y, bounds.y + bounds.height),
  };
}

/** Puts a point of the world under a point of the screen, as far as the bounds allow. */
function showing(world: Pixel, screen: Pixel, zoom: number, camera: Camera): Camera {
  return keptInBounds({
    ...camera,
    x: world.x - screen.x * zoom,
    y: world.y - screen.y * zoom,
    zoom,
  });
}

/** Whether the wagon starts far to the left of the map's middle, with a road ahead of it. */
export function isJourney(map: FieldMap): boolean {
  return mapBoundsOf(map).width / 2 - pixelOf(centreOf(wagonTileOf(map))).x > VIEW.width / 2;
}

/** Where following would put the camera: on the wagon, an arena's focus, or the middle of the map. */
export function atHome(camera: Camera, { map, state, hasWagon, isFarFlung }: Subject): Camera {
  const { view, covered, zoom } = camera;
  const { x, y } = focusOf(view);
  const drop = isFarFlung ? FAR_FLUNG.drop * view.height : 0;
  const focus = {
    x: x - (isJourney(map) ? LOOK_AHEAD * view.width : 0),
    y: y + drop - covered * LIFT,
  };
  const followed = hasWagon ? state.base : centreOf(wagonTileOf(map));
  const home = map.arena ? centreOf(map.arena.focus) : followed;
  return showing(pixelOf(home), focus, zoom, camera);
}

export function openingCamera(scene: Subject): Camera {
  const { map, hasWagon } = scene;
  const lens = { view: VIEW, covered: 0, bounds: panBoundsOf(map), picture: pictureBoundsOf(map) };
  const wagonZoom = map.arena ? ARENA_ZOOM : WAGON_ZOOM;
  const close = hasWagon ? wagonZoom : 1;
  const zoom = scene.isFarFlung ? Math.min(FAR_FLUNG.zoom, sceneryZoomOf(lens)) : close;
  return atHome({ ...lens, x: 0, y: 0, zoom, isFollowing: true }, scene);
}

/** Takes the height of the hero interface, as it opens, folds or closes. */
export function coveredBy(camera: Camera, covered: number): Camera {
  return keptInBounds({ ...camera, covered });
}

/** The middle of the part of a view that the hand leaves clear. */
export function focusOf({ width, height }: ViewSize): Pixel {
  return { x: width / 2, y: Math.max(height * 0.45, HIGHEST_FOCUS) };
}

export function toWorld(camera: Camera, screen: Pixel): Pixel {
  return { x: camera.x + screen.x * camera.zoom, y: camera.y + screen.y * camera.zoom };
}

export function toScreen(camera: Camera, world: Pixel): Pixel {
  return { x: (world.x - camera.x) / camera.zoom, y: (world.y - camera.y) / camera.zoom };
}

/** Moves the view by a distance on the screen. */
export function panned(camera: Camera, by: Pixel): Camera {
  return keptInBounds({ ...camera, ...toWorld(camera, by), isFollowing: false });
}

/** Leaves the wagon, to put a point of the world as near the middle of the clear field as it can. */
export function lookingAt(camera: Camera, world: Pixel): Camera {
  const { x, y } = focusOf(camera.view);
  const focus = { x, y: y - camera.covered * LIFT };
  return showing(world, focus, camera.zoom, { ...camera, isFollowing: false });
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
