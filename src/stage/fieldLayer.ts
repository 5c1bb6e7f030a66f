import type Konva from 'konva';
import type { Camera, Pixel } from '../play/battle/camera';
import { clamp } from '../rules/core/geometry';

/**
 * Gives a layer a canvas with no transparency, which Konva has no setting for. The browser then
 * copies it to the screen without blending, and skips whatever lies under it.
 */
export function makeOpaque(layer: Konva.Layer): void {
  const scene = layer.getCanvas();
  const element = scene._canvas.cloneNode() as HTMLCanvasElement;
  const context = element.getContext('2d', { alpha: false });
  if (!context) return;
  scene._canvas.replaceWith(element);
  scene._canvas = element;
  scene.getContext()._context = context;
}

/** Where a view starts along one axis when it is thrown, which is never off the painted scenery. */
function thrown(start: number, by: number, first: number, last: number): number {
  return clamp(start - by, Math.min(start, first), Math.max(start, last));
}

/** Puts a layer under a camera. It does not pass through React, since it can change in every frame. */
export function lookThrough(layer: Konva.Layer, camera: Camera, shake: Pixel): void {
  const { zoom, view, picture } = camera;
  const { pixelRatio } = layer.getCanvas();
  // On whole pixels of the screen, so that ground and sprites move as one.
  const snapped = (world: number): number => Math.round((-world / zoom) * pixelRatio) / pixelRatio;
  const right = picture.x + picture.width - view.width * zoom;
  const bottom = picture.y + picture.height - view.height * zoom;
  layer.x(snapped(thrown(camera.x, shake.x * zoom, picture.x, right)));
  layer.y(snapped(thrown(camera.y, shake.y * zoom, picture.y, bottom)));
  layer.scaleX(1 / zoom);
  layer.scaleY(1 / zoom);
}
