import type { ReactElement } from 'react';
import { ribbon } from '../../art/icons/trims';
import { emblem } from '../../art/title/emblem';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';

export function Logo(): ReactElement {
  const { t } = useText();
  return (
    <header className="absolute top-0 left-67 whitespace-nowrap">
      <Art drawing={emblem()} scale={3.7} at={{ x: 0, y: 132 }} />
      <Art drawing={ribbon(400)} scale={0.94} at={{ x: 0, y: 218 }} />
      <h1
        aria-label={t('menu.title')}
        className="absolute top-14 flex -translate-x-1/2 flex-col items-center"
      >
        <span className="logo-word text-[104px] leading-24 text-gold" data-word={t('menu.logoTop')}>
          {t('menu.logoTop')}
        </span>
        <span className="logo-word text-[66px] leading-15" data-word={t('menu.logoBottom')}>
          {t('menu.logoBottom')}
        </span>
      </h1>
      <p className="ink absolute top-59 -translate-x-1/2 text-xl">{t('menu.tagline')}</p>
    </header>
  );
}
