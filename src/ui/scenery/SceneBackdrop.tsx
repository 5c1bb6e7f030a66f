import type { ReactElement } from 'react';
import { sceneArt, type Scene } from '../../art/events/sceneArt';
import { BakedBackdrop } from './BakedBackdrop';

interface SceneBackdropProps {
  scene: Scene;
  isDimmed?: boolean;
}

/** A land or a village seen from the ground, behind the whole screen. */
export function SceneBackdrop({ scene, isDimmed = false }: SceneBackdropProps): ReactElement {
  return (
    <>
      <BakedBackdrop id={scene} paint={() => sceneArt(scene)} className="-z-1" />
      {isDimmed && <div className="absolute inset-0 -z-1 bg-ink/35" />}
    </>
  );
}
