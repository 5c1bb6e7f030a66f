import type { ReactElement } from 'react';
import { sceneArt, type Scene } from '../../../art/events/sceneArt';
import { CATALOGUE } from '../../../content/catalogue';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition } from '../../../rules/expedition/state';
import { BakedBackdrop } from '../../worldmap/BakedBackdrop';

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
  return (
    <>
      <BakedBackdrop id={scene} paint={() => sceneArt(scene)} />
      {isDimmed && <div className="absolute inset-0 bg-ink/35" />}
    </>
  );
}
