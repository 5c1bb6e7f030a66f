import type { ReactElement } from 'react';
import { sceneArt, sceneArtAt, type Hour, type Scene } from '../../art/events/sceneArt';
import { BakedBackdrop } from './BakedBackdrop';

interface SceneBackdropProps {
  scene: Scene;
  hour?: Hour;
  isDimmed?: boolean;
}

/** A land or a village seen from the ground, behind the whole screen. */
export function SceneBackdrop({
  scene,
  hour = 'day',
  isDimmed = false,
}: SceneBackdropProps): ReactElement {
  return (
    <>
      <BakedBackdrop
        id={`${scene} by ${hour}`}
        paint={() => (hour === 'day' ? sceneArt(scene) : sceneArtAt(scene, hour))}
        className="-z-1"
      />
      {isDimmed && <div className="absolute inset-0 -z-1 bg-ink/35" />}
    </>
  );
}
