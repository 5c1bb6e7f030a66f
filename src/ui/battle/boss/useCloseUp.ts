import { useEffect } from 'react';
import { enemyFigure } from '../../../art/enemies/enemyFigure';
import { pixelOf, resized } from '../../../play/battle/camera';
import { cameraBetween, closeUpOf } from '../../../play/battle/closeUp';
import type { FieldSource } from '../../../play/battle/fieldSource';
import { useReducedMotion } from '../../kit/services';

const GLIDE_MS = 600;

/** Takes the camera to an enemy for as long as the caller is mounted, and then gives it back. */
export function useCloseUp({ controls, scene }: FieldSource, unitId: number): void {
  const isCalm = useReducedMotion();
  useEffect(() => {
    const unit = scene.units.get(unitId);
    if (unit?.kind !== 'enemy') return;
    const before = controls.get().camera;
    const { height } = enemyFigure(unit.defId, unit.phase);
    const close = closeUpOf(before, pixelOf(unit), height);
    const startedAt = performance.now();
    let request = 0;
    function glide(): void {
      const share = isCalm ? 1 : Math.min(1, (performance.now() - startedAt) / GLIDE_MS);
      controls.set({ camera: cameraBetween(before, close, share), pointer: null });
      if (share < 1) request = requestAnimationFrame(glide);
    }
    glide();
    return () => {
      cancelAnimationFrame(request);
      controls.set({ camera: resized(before, controls.get().camera.view) });
    };
  }, [controls, scene, unitId, isCalm]);
}
