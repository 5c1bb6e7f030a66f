import { focusOf, zoomed } from '../../play/battle/camera';
import type { FieldSource } from '../../play/battle/fieldSource';
import { useActions } from '../kit/input/actions';

const STEP = 1.25;

export function useZoomActions({ controls }: FieldSource): void {
  /** Whether there was room to zoom. */
  function zoomBy(factor: number): boolean {
    const { camera, pointer } = controls.get();
    const next = zoomed(camera, factor, pointer ?? focusOf(camera.view));
    controls.set({ camera: next });
    return next.zoom !== camera.zoom;
  }

  /** One button steps outwards, and from the farthest view returns to the closest. */
  function cycleZoom(): void {
    if (!zoomBy(STEP)) zoomBy(0);
  }

  useActions({ zoomIn: () => zoomBy(1 / STEP), zoomOut: () => zoomBy(STEP), cycleZoom });
}
