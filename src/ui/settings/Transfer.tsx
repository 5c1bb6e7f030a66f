import { useState, type ReactElement, type ReactNode } from 'react';
import { FILE_LIMITS } from '../../save/jsonFile';
import {
  exportProgress,
  importProgress,
  MOST_FILES,
  readProgress,
  type ImportFault,
} from '../../save/progressFile';
import type { Files } from '../../save/storage';
import type { Translator } from '../../text/translator';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { faultText } from '../kit/faultText';
import { FileButton } from '../kit/FileButton';
import { ServicesContext, useProvided } from '../kit/services';
import { WithCatalogue } from '../kit/WithCatalogue';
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
      return t(`saves.import.refusal.${refusal.cause}`, { ...FILE_LIMITS, files: MOST_FILES });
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
  const [offered, setOffered] = useState<Files | null>(null);
  const [outcome, setOutcome] = useState<ImportFault | 'done' | 'no_room' | null>(null);

  async function open(file: File): Promise<void> {
    const reading = await readProgress(file);
    setOutcome(reading.ok ? null : reading.fault);
    setOffered(reading.ok ? reading.files : null);
  }

  function replaceWith(files: Files): void {
    setOutcome(importProgress(storage, files) ? 'done' : 'no_room');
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
      <Row title={t('saves.export.title')} detail={t('saves.export.body')}>
        <Button
          tone="wood"
          onClick={() => download('heroes-are-made-progress.json', exportProgress(storage))}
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
        <WithCatalogue>
          <ImportDialog
            incoming={offered}
            onConfirm={() => replaceWith(offered)}
            onCancel={() => setOffered(null)}
          />
        </WithCatalogue>
      )}
    </>
  );
}
