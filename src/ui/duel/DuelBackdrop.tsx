import type { ReactElement } from 'react';
import type { Hour, Scene } from '../../art/events/sceneArt';
import { SCREEN } from '../../art/kit/drawing';
import { useFrame } from '../kit/frame';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { stageOf } from './staging';

/** Where feet belong in a scene's picture. */
const PICTURE_GROUND_Y = 408;
/** The table, or a replay's controls, hide at least this much of the frame's foot. */
const HIDDEN_FOOT = 50;

/** A scene that covers the frame, moved so that its ground lies under the fighters. */
export function DuelBackdrop({ scene, hour }: { scene: Scene; hour?: Hour }): ReactElement {
  const frame = useFrame();
  const { groundY } = stageOf(frame);
  const scale = Math.max(
    frame.width / SCREEN.width,
    groundY / PICTURE_GROUND_Y,
    (frame.height - HIDDEN_FOOT - groundY) / (SCREEN.height - PICTURE_GROUND_Y),
  );
  return (
    <div className="absolute inset-0 -z-1 overflow-clip">
      <div
        className="absolute left-1/2 -translate-x-1/2"
        style={{
          top: groundY - PICTURE_GROUND_Y * scale,
          width: SCREEN.width * scale,
          height: SCREEN.height * scale,
        }}
      >
        <SceneBackdrop scene={scene} hour={hour} />
      </div>
    </div>
  );
}
