import type { ReactElement } from 'react';
import { ribbon } from '../../art/icons/trims';
import { emblem } from '../../art/title/emblem';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';

/** Of the logo at its full size. */
const HEIGHT = 290;
/** What the compact menu needs below it. */
const COMPACT_MENU_HEIGHT = 226;

export function Logo(): ReactElement {
  const { t } = useText();
  const { isCompact, height } = useFrame();
  const zoom = isCompact ? Math.min(0.85, (height - COMPACT_MENU_HEIGHT) / HEIGHT) : 1;
  return (
    <header
      className="relative left-1/2 w-0 whitespace-nowrap"
      style={{ height: HEIGHT * zoom, fontSize: 100 * zoom }}
    >
      <Art drawing={emblem()} scale={3.7 * zoom} at={{ x: 0, y: 132 * zoom }} />
      <Art drawing={ribbon(400)} scale={0.94 * zoom} at={{ x: 0, y: 218 * zoom }} />
      <h1
        aria-label={t('menu.title')}
        className="absolute top-[0.56em] flex -translate-x-1/2 flex-col items-center"
      >
        <span className="logo-word text-[1.04em]/[0.92] text-gold" data-word={t('menu.logoTop')}>
          {t('menu.logoTop')}
        </span>
        <span className="logo-word text-[0.66em]/[0.91]" data-word={t('menu.logoBottom')}>
          {t('menu.logoBottom')}
        </span>
      </h1>
      <p className="ink absolute top-[86%] -translate-1/2 text-[max(12px,0.2em)]">
        {t('menu.tagline')}
      </p>
    </header>
  );
}
