import type { ReactElement } from 'react';
import { useText } from '../kit/services';

export function Logo(): ReactElement {
  const { t } = useText();
  return <h1 className="ink absolute top-16 left-20 text-6xl">{t('menu.title')}</h1>;
}
