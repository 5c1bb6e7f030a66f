import type { Point } from '../../rules/core/geometry';
import { atHome } from './camera';
import type { FieldSource } from './fieldSource';

/** The camera closes about two thirds of the gap in this time. */
const EASE_MS = 180;

/**
 * Gives what to call in every frame. A following camera moves only after the wagon has, or when it
 * is sent back, so the ground keeps still under the pointer while the wagon stands.
 */
export function followWagon({ scene, controls }: FieldSource): (elapsedMs: number) => void {
  let seenAt: Point | undefined;
  let isBehind = false;

  return (elapsedMs) => {
    const { camera } = controls.get();
    const { x, y } = scene.state.base;
    if (!camera.isFollowing) {
      isBehind = true;
      return;
    }
    if (x !== seenAt?.x || y !== seenAt.y) {
      seenAt = { x, y };
      isBehind = true;
    }
    if (!isBehind) return;

    const home = atHome(camera, scene);
    const gap = Math.hypot(home.x - camera.x, home.y - camera.y) / camera.zoom;
    // Less than a pixel of the screen would draw the ground again and show nothing new.
    isBehind = gap >= 1;
    if (!isBehind) return;
    const share = Math.max(1 - Math.exp(-elapsedMs / EASE_MS), 1 / gap);
    const eased = {
      x: camera.x + (home.x - camera.x) * share,
      y: camera.y + (home.y - camera.y) * share,
    };
    controls.set({ camera: { ...camera, ...eased } });
  };
}
