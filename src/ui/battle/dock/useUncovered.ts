import { useEffect, useRef, type RefObject } from 'react';
import { atHome, coveredBy, panned, pixelOf, toScreen } from '../../../play/battle/camera';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { useFrame } from '../../kit/frame';

/** Left between a unit's feet and the dock, in game pixels. */
const CLEARANCE = 8;

/**
 * Gives the dock's ref, and tells the camera how much the panel at its foot hides. If opening a
 * unit's panel puts the dock over it, the camera pans it clear, and on a roomy frame the guard ring
 * too. It stays there when the panel closes, so that the ground does not bob with every selection.
 */
export function useUncovered(
  { scene, controls }: FieldSource,
  unitId: number | undefined,
  isFolded: boolean,
): RefObject<HTMLDivElement | null> {
  const dock = useRef<HTMLDivElement>(null);
  const { isCompact } = useFrame();
  useEffect(() => {
    if (!dock.current) return;
    const panel = dock.current.querySelector<HTMLElement>('[data-unit-panel]');
    const camera = coveredBy(controls.get().camera, panel?.offsetHeight ?? 0);
    const unit = unitId === undefined ? undefined : scene.units.get(unitId);
    const lowest = camera.view.height - dock.current.offsetHeight - CLEARANCE;
    const hiddenBy = unit ? toScreen(camera, pixelOf(unit)).y - lowest : 0;
    const { y } = panned(camera, { x: 0, y: Math.max(0, hiddenBy) });
    const showsRing = unit && scene.hasWagon && camera.isFollowing && !isCompact;
    const lifted = showsRing ? Math.max(y, atHome(camera, scene).y) : y;
    controls.set({ camera: { ...camera, y: lifted } });
  }, [scene, controls, unitId, isFolded, isCompact]);
  return dock;
}
