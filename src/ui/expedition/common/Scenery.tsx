import type { ReactElement } from 'react';
import type { Scene } from '../../../art/events/sceneArt';
import { CATALOGUE } from '../../../content/catalogue';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import { SceneBackdrop } from '../../scenery/SceneBackdrop';

interface SceneryProps {
  run: Expedition;
  /** The chapter's land, unless another is given. */
  scene?: Scene;
  isDimmed?: boolean;
}

export function Scenery({
  run,
  scene = chapterOf(CATALOGUE, run).land,
  isDimmed = false,
}: SceneryProps): ReactElement {
  return <SceneBackdrop scene={scene} isDimmed={isDimmed} />;
}
