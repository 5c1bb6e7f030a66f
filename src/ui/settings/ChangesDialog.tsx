import { useState, type ReactElement } from 'react';
import type { Catalogue } from '../../rules/catalogue';
import { openingChanges } from '../../save/openingChanges';
import type { Files } from '../../save/storage';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { downloadFiles } from '../kit/download';
import { ScrollingPaper } from '../kit/ScrollingPaper';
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
      <ScrollingPaper>
        <p className="mb-2 text-lg text-loss compact:text-base">{t('saveChanges.onOpening')}</p>
        <ChangeList changes={changes} />
      </ScrollingPaper>
      <div className="mt-4 grid grid-cols-2 gap-4 compact:mt-2 compact:gap-2">
        <Button onClick={() => downloadFiles(files)}>{t('saveChanges.download')}</Button>
        <Button tone="green" onClick={close}>
          {t('saveChanges.understood')}
        </Button>
      </div>
    </Dialog>
  );
}
