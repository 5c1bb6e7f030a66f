import type { ReactElement } from 'react';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { LazyCodex } from './LazyCodex';

export function CodexScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('menu.codex')} onBack={onBack}>
      <LazyCodex />
    </MenuPage>
  );
}
