import { useEffect, useRef, type RefObject } from 'react';
import { panned, pixelOf, toScreen } from '../../../play/battle/camera';
import type { FieldSource } from '../../../play/battle/fieldSource';

/** Left between a unit's feet and the dock, in game pixels. */
const CLEARANCE = 8;

/** Gives the dock's ref. If opening a unit's panel puts the dock over it, the camera pans it clear. */
export function useUncovered(
  { scene, controls }: FieldSource,
  unitId: number | undefined,
  isFolded: boolean,
): RefObject<HTMLDivElement | null> {
  const dock = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const unit = unitId === undefined ? undefined : scene.units.get(unitId);
    if (!unit || !dock.current) return;
    const { camera } = controls.get();
    const lowest = camera.view.height - dock.current.offsetHeight - CLEARANCE;
    const hiddenBy = toScreen(camera, pixelOf(unit)).y - lowest;
    if (hiddenBy > 0) controls.set({ camera: panned(camera, { x: 0, y: hiddenBy }) });
  }, [scene, controls, unitId, isFolded]);
  return dock;
}
