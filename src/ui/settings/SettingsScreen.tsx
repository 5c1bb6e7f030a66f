import type { ReactElement } from 'react';
import { useText } from '../kit/services';
import { MenuPage } from '../kit/MenuPage';
import { SettingsPanel } from './SettingsPanel';

export function SettingsScreen({ onBack }: { onBack: () => void }): ReactElement {
  const { t } = useText();
  return (
    <MenuPage title={t('settings.title')} onBack={onBack}>
      <SettingsPanel canImport />
    </MenuPage>
  );
}
