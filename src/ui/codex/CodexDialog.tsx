import type { ReactElement } from 'react';
import { Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { LazyCodex } from './LazyCodex';

export function CodexDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useText();
  return (
    <Dialog title={t('menu.codex')} onClose={onClose}>
      <LazyCodex />
    </Dialog>
  );
}
