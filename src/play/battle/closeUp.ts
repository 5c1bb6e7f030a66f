import { clamp } from '../../rules/core/geometry';
import type { Camera, Pixel } from './camera';

/** The share of the view's height that the subject fills. */
const SUBJECT_SHARE = 0.32;
const FOCUS = { across: 0.5, down: 0.4 };

/** A camera on a figure `height` tall. It is closer than a player may zoom, but keeps to the scenery. */
export function closeUpOf(camera: Camera, feet: Pixel, height: number): Camera {
  const { view, picture } = camera;
  const zoom = Math.min(camera.zoom, height / (view.height * SUBJECT_SHARE));
  const [across, down] = [view.width * zoom, view.height * zoom];
  return {
    ...camera,
    x: clamp(feet.x - across * FOCUS.across, picture.x, picture.x + picture.width - across),
    y: clamp(feet.y - height / 2 - down * FOCUS.down, picture.y, picture.y + picture.height - down),
    zoom,
    isFollowing: false,
  };
}

export function cameraBetween(from: Camera, to: Camera, share: number): Camera {
  const eased = 1 - (1 - share) ** 3;
  const mix = (axis: 'x' | 'y' | 'zoom'): number => from[axis] + (to[axis] - from[axis]) * eased;
  return { ...to, x: mix('x'), y: mix('y'), zoom: mix('zoom') };
}
