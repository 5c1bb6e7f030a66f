import type { ReactElement } from 'react';
import { FILES } from '../../save/files';
import { ARRIVALS_FORMAT, readArrivals } from '../../save/hall/arrivals';
import { SHOWCASE_FORMAT } from '../../save/hall/showcase';
import { HINTS_FORMAT } from '../../save/hints';
import { SETTINGS_FORMAT } from '../../save/settings';
import { openSlot, type SaveFormat } from '../../save/slot';
import { Button } from '../kit/Button';
import { download, downloadSaves } from '../kit/download';
import { faultText } from '../kit/faultText';
import { ServicesContext, useProvided, useStorage, useText } from '../kit/services';
import { useHistoryTrouble } from '../kit/showcase';
import { useIsUnsaved } from '../kit/unsaved';
import { ErasureNote } from './ErasureNote';
import { TitleNote } from './TitleNote';

interface UnreadableProps {
  format: SaveFormat;
  onMended: () => void;
}

function Unreadable({ format, onMended }: UnreadableProps): ReactElement | null {
  const { storage, settings, text } = useProvided(ServicesContext);
  const { t } = text;
  const slot = openSlot(storage, format);
  const reading = slot.read();
  if (reading.status !== 'unreadable') return null;
  const backup = slot.readBackup();

  function mend(): void {
    if (backup.status === 'ok') slot.write(backup.value);
    else slot.erase();
    settings.reload();
    onMended();
  }

  return (
    <TitleNote
      role="alert"
      title={t('saves.unreadable', { store: t(`saves.store.${format.store}`) })}
      detail={`${faultText(text, reading.fault)} ${t('saves.kept')}`}
    >
      <Button size="small" onClick={() => download(FILES[format.store], reading.text)}>
        {t('saves.download')}
      </Button>
      <Button size="small" tone={backup.status === 'ok' ? 'green' : 'stone'} onClick={mend}>
        {t(backup.status === 'ok' ? 'saves.restore' : 'saves.setAside')}
      </Button>
    </TitleNote>
  );
}

interface SaveTroubleProps {
  /** The modes' formats. */
  saves: readonly SaveFormat[];
  onMended: () => void;
}

/** Says what cannot be saved or read, and what can be done about it. */
export function SaveTrouble({ saves, onMended }: SaveTroubleProps): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const isUnsaved = useIsUnsaved();
  const trouble = useHistoryTrouble();
  const waiting = trouble ? readArrivals(storage).waiting.length : 0;
  return (
    <div className="grid w-full max-w-186 gap-2 scrolls p-2 empty:hidden compact:max-w-105 compact:gap-1.5 compact:p-1">
      {isUnsaved && (
        <TitleNote role="alert" title={t('saves.behind.title')} detail={t('saves.behind.body')}>
          <Button size="small" onClick={() => downloadSaves(storage)}>
            {t('saves.download')}
          </Button>
        </TitleNote>
      )}
      {trouble && waiting > 0 && !isUnsaved && (
        <TitleNote
          role="alert"
          title={t('saves.hall.waiting', { count: waiting })}
          detail={t(`saves.hall.${trouble}`)}
        >
          <Button size="small" onClick={() => downloadSaves(storage)}>
            {t('saves.download')}
          </Button>
        </TitleNote>
      )}
      {[...saves, SETTINGS_FORMAT, HINTS_FORMAT, SHOWCASE_FORMAT, ARRIVALS_FORMAT].map((format) => (
        <Unreadable key={format.store} format={format} onMended={onMended} />
      ))}
      {!isUnsaved && <ErasureNote />}
    </div>
  );
}
