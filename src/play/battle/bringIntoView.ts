import { clamp } from '../../rules/core/geometry';
import { panned, toScreen, type Camera, type Pixel } from './camera';

/** The part of the view that the interface leaves clear, as shares of its size. */
const CLEAR = { left: 0.15, right: 0.85, top: 0.25, bottom: 0.6 };

/** Pans until a point of the world is clear of the interface, by at most so many screen pixels. */
export function bringIntoView(camera: Camera, world: Pixel, most = Infinity): Camera {
  const { width, height } = camera.view;
  const { x, y } = toScreen(camera, world);
  const overX = x - clamp(x, width * CLEAR.left, width * CLEAR.right);
  const overY = y - clamp(y, height * CLEAR.top, height * CLEAR.bottom);
  if (overX === 0 && overY === 0) return camera;
  return panned(camera, { x: clamp(overX, -most, most), y: clamp(overY, -most, most) });
}
