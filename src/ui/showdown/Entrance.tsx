import type { ReactElement } from 'react';
import { bossCloseUp } from '../../art/enemies/bossCloseUp';
import { heroCloseUp } from '../../art/heroes/closeUp/heroCloseUp';
import type { SceneShowdown } from '../../scene/showdown';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { useRivalNames } from './useRivalNames';

/** A slash cuts the screen in two, and each half brings in one of the rivals. */
export function Entrance({ showdown }: { showdown: SceneShowdown }): ReactElement {
  const { t } = useText();
  const { width, height } = useFrame();
  const names = useRivalNames(showdown);
  const zoom = Math.min(width / 1280, height / 720);
  const nameLook = 'ink absolute text-6xl whitespace-nowrap compact:text-3xl';
  return (
    <div aria-hidden data-floats className="showdown-entrance absolute inset-0 z-20">
      <div className="showdown-half" data-side="hero">
        <Art
          drawing={heroCloseUp(showdown.hero, 'ready')}
          scale={2.7 * zoom}
          at={{ x: width * 0.19, y: height * 0.5 + 370 * zoom }}
        />
        <span className={`${nameLook} bottom-[7%] left-[5%]`}>{names.hero}</span>
      </div>
      <div className="showdown-half" data-side="boss">
        <Art
          drawing={bossCloseUp(showdown.bossId, 'windUp', showdown.bossPhase)}
          scale={1.9 * zoom}
          at={{ x: width * 0.8, y: height * 0.5 + 390 * zoom }}
        />
        <span className={`${nameLook} right-[5%] bottom-[7%]`}>{names.boss}</span>
      </div>
      <div className="showdown-slash" />
      <p className="showdown-title ink absolute inset-x-0 top-[7%] text-center text-8xl text-gold compact:text-5xl">
        {t('showdown.title')}
      </p>
    </div>
  );
}
