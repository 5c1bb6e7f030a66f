import type { ReactElement } from 'react';
import { Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { SettingsPanel } from './SettingsPanel';

/** The settings over a map or a paused game. */
export function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useText();
  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <SettingsPanel />
    </Dialog>
  );
}
