import { useState, type ReactElement } from 'react';
import type { Catalogue } from '../../rules/catalogue';
import { openingChanges } from '../../save/openingChanges';
import type { Files } from '../../save/storage';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { downloadFiles } from '../kit/download';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { ChangeList } from './ChangeList';

interface ChangesDialogProps {
  catalogue: Catalogue;
  files: Files;
}

/** Says what opening these files changes, if anything, and offers them as they are. */
export function ChangesDialog({ catalogue, files }: ChangesDialogProps): ReactElement | null {
  const { t } = useText();
  const [changes, setChanges] = useState(() => openingChanges(catalogue, files));
  const close = (): void => setChanges([]);
  if (changes.length === 0) return null;

  return (
    <Dialog title={t('saveChanges.title')} bannerWidth={440} onClose={close} className="w-180">
      <Panel surface="paper" className="px-6 pt-4 pb-5">
        <p className="mb-2 text-lg text-loss">{t('saveChanges.onOpening')}</p>
        <ChangeList changes={changes} className="max-h-80" />
      </Panel>
      <div className="mt-4 grid grid-cols-2 gap-4">
        <Button onClick={() => downloadFiles(files)}>{t('saveChanges.download')}</Button>
        <Button tone="green" onClick={close}>
          {t('saveChanges.understood')}
        </Button>
      </div>
    </Dialog>
  );
}
