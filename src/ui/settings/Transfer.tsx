import { useState, type ReactElement, type ReactNode } from 'react';
import { FILE_LIMITS } from '../../save/jsonFile';
import { LARGEST_EXPORT_MEGABYTES } from '../../save/hall/limits';
import { importWithHistory } from '../../save/hall/transfer';
import { MOST_FILES, readProgress, type ImportFault, type Progress } from '../../save/progressFile';
import type { Translator } from '../../text/translator';
import { Button } from '../kit/Button';
import { faultText } from '../kit/faultText';
import { FileButton } from '../kit/FileButton';
import { ServicesContext, useProvided } from '../kit/services';
import { useHistory } from '../score/useHistory';
import { exportEverything } from './exportEverything';
import { ImportDialog } from './ImportDialog';

function refusalText(text: Translator, refusal: ImportFault): string {
  const { t } = text;
  switch (refusal.cause) {
    case 'bad_file':
      return faultText(text, refusal.fault);
    case 'bad_store': {
      const store = t(`saves.store.${refusal.store}`);
      return `${t('saves.import.badStore', { store })} ${faultText(text, refusal.fault)}`;
    }
    case 'unknown_file':
      return t('saves.import.refusal.unknown_file', { file: refusal.file });
    default:
      return t(`saves.import.refusal.${refusal.cause}`, {
        ...FILE_LIMITS,
        megabytes: LARGEST_EXPORT_MEGABYTES,
        files: MOST_FILES,
      });
  }
}

interface RowProps {
  title: string;
  detail: ReactNode;
  children: ReactNode;
}

function Row({ title, detail, children }: RowProps): ReactElement {
  return (
    <section className="flex min-h-22 flex-none items-center gap-6 py-2 compact:min-h-0 compact:gap-3 compact:text-sm">
      <div className="min-w-0 grow">
        <h2 className="text-[22px] compact:text-lg">{title}</h2>
        <div aria-live="polite" className="line-clamp-5 wrap-anywhere text-faded">
          {detail}
        </div>
      </div>
      {children}
    </section>
  );
}

interface TransferProps {
  canImport: boolean;
  onImported: () => void;
}

/** Moves all progress to a file, and back. */
export function Transfer({ canImport, onImported }: TransferProps): ReactElement {
  const { storage, settings, text } = useProvided(ServicesContext);
  const { t } = text;
  const history = useHistory();
  const [wasExportWhole, setExportWhole] = useState(true);
  const [offered, setOffered] = useState<Progress | null>(null);
  const [outcome, setOutcome] = useState<ImportFault | 'done' | 'no_room' | null>(null);
  const [isImporting, setImporting] = useState(false);

  async function open(file: File): Promise<void> {
    const reading = await readProgress(file);
    setOutcome(reading.ok ? null : reading.fault);
    setOffered(reading.ok ? reading : null);
  }

  async function replaceWith(progress: Progress): Promise<void> {
    setImporting(true);
    const isReplaced = await importWithHistory(storage, history, progress);
    setOutcome(isReplaced ? 'done' : 'no_room');
    setImporting(false);
    setOffered(null);
    settings.reload();
    onImported();
  }

  function importDetail(): ReactNode {
    if (outcome === null) return t(canImport ? 'saves.import.body' : 'saves.import.fromTitle');
    if (outcome === 'done') return <p className="text-gain">{t('saves.import.done')}</p>;
    const cause = outcome === 'no_room' ? t('saves.import.noRoom') : refusalText(text, outcome);
    return (
      <p role="alert" className="text-loss">
        {t('saves.import.refused')} {cause}
      </p>
    );
  }

  return (
    <>
      <Row
        title={t('saves.export.title')}
        detail={
          wasExportWhole ? (
            t('saves.export.body')
          ) : (
            <p role="alert" className="text-loss">
              {t('saves.export.withoutHall')}
            </p>
          )
        }
      >
        <Button
          tone="wood"
          onClick={() => void exportEverything(storage, history).then(setExportWhole)}
          className="w-36 flex-none compact:w-26"
        >
          {t('saves.export.button')}
        </Button>
      </Row>
      <Row title={t('saves.import.title')} detail={importDetail()}>
        <FileButton
          tone="wood"
          label={t('saves.import.title')}
          disabled={!canImport}
          onFile={(file) => void open(file)}
          className="w-36 flex-none compact:w-26"
        >
          {t('saves.import.button')}
        </FileButton>
      </Row>
      {offered && (
        <ImportDialog
          incoming={offered.files}
          archive={offered.archive}
          isBusy={isImporting}
          onConfirm={() => void replaceWith(offered)}
          onCancel={() => setOffered(null)}
        />
      )}
    </>
  );
}
