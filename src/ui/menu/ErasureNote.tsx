import { createContext, use, useState, type ReactElement } from 'react';
import { answerNote, isNoteAnswered } from '../../save/hints';
import { Button } from '../kit/Button';
import { downloadSaves } from '../kit/download';
import { ServicesContext, useProvided, useText } from '../kit/services';
import { useShowcase } from '../kit/showcase';
import { TitleNote } from './TitleNote';

/** Whether the browser has refused to promise that it keeps the saves. */
export const MayEraseContext = createContext(false);

/** Says that the browser may erase the saves, and offers them as a file, until it is answered once. */
export function ErasureNote(): ReactElement | null {
  const { t } = useText();
  const { storage, loadCatalogue } = useProvided(ServicesContext);
  const { runs } = useShowcase();
  const mayErase = use(MayEraseContext);
  const [isAnswered, setAnswered] = useState(false);
  if (!mayErase || isAnswered || isNoteAnswered(storage, 'erasure')) return null;

  function dismiss(): void {
    answerNote(storage, 'erasure');
    setAnswered(true);
  }

  async function exportWithHall(): Promise<void> {
    const [{ exportEverything }, { openHistory }, catalogue] = await Promise.all([
      import('../settings/exportEverything'),
      import('../../save/hall/history'),
      loadCatalogue(),
    ]);
    await exportEverything(storage, openHistory(storage, catalogue));
  }

  function exportAndDismiss(): void {
    // Without the Hall, the stored files are all there is, and they need no download of code.
    if (runs === 0) downloadSaves(storage);
    else exportWithHall().catch(() => downloadSaves(storage));
    dismiss();
  }

  return (
    <TitleNote role="note" title={t('saves.erasure.title')} detail={t('saves.erasure.body')}>
      <Button size="small" tone="green" onClick={exportAndDismiss}>
        {t('saves.export.button')}
      </Button>
      <Button size="small" onClick={dismiss}>
        {t('saves.erasure.dismiss')}
      </Button>
    </TitleNote>
  );
}
