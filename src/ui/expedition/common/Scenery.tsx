import type { ReactElement } from 'react';
import type { Scene } from '../../../art/events/sceneArt';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import { useCatalogue } from '../../kit/catalogue';
import { SceneBackdrop } from '../../scenery/SceneBackdrop';

interface SceneryProps {
  run: Expedition;
  /** The chapter's land, unless another is given. */
  scene?: Scene;
  isDimmed?: boolean;
}

export function Scenery({ run, scene, isDimmed = false }: SceneryProps): ReactElement {
  const catalogue = useCatalogue();
  return <SceneBackdrop scene={scene ?? chapterOf(catalogue, run).land} isDimmed={isDimmed} />;
}
