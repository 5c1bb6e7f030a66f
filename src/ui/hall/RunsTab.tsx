import type { ReactElement } from 'react';
import { useText } from '../kit/services';

export function RunsTab(): ReactElement {
  return <p className="ink m-auto text-2xl text-cream">{useText().t('hall.empty.title')}</p>;
}
