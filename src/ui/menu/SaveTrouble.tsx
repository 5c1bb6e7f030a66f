import type { ReactElement, ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import { FILES } from '../../save/files';
import { HINTS_FORMAT } from '../../save/hints';
import { SETTINGS_FORMAT } from '../../save/settings';
import { openSlot, type SaveFormat } from '../../save/slot';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { download, downloadSaves } from '../kit/download';
import { faultText } from '../kit/faultText';
import { Panel } from '../kit/Panel';
import { ServicesContext, useProvided, useStorage, useText } from '../kit/services';
import { useIsUnsaved } from '../kit/unsaved';
import { ErasureNote } from './ErasureNote';

interface WarningProps {
  title: string;
  detail: string;
  children?: ReactNode;
}

function Warning({ title, detail, children }: WarningProps): ReactElement {
  return (
    <Panel surface="paper" role="alert" className="flex items-center gap-3 px-4 pt-2.5 pb-3.5">
      <Art drawing={ICONS.warning} size={40} />
      <div className="min-w-0 grow">
        <p className="text-lg text-loss">{title}</p>
        <p className="line-clamp-3 text-[15px] wrap-anywhere">{detail}</p>
      </div>
      {children}
    </Panel>
  );
}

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
    <Warning
      title={t('saves.unreadable', { store: t(`saves.store.${format.store}`) })}
      detail={`${faultText(text, reading.fault)} ${t('saves.kept')}`}
    >
      <Button size="small" onClick={() => download(FILES[format.store], reading.text)}>
        {t('saves.download')}
      </Button>
      <Button size="small" tone={backup.status === 'ok' ? 'green' : 'stone'} onClick={mend}>
        {t(backup.status === 'ok' ? 'saves.restore' : 'saves.setAside')}
      </Button>
    </Warning>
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
  return (
    <div className="absolute top-2 right-2 grid max-h-176 w-186 gap-2 overflow-y-auto p-2 empty:hidden">
      {isUnsaved && (
        <Warning title={t('saves.behind.title')} detail={t('saves.behind.body')}>
          <Button size="small" onClick={() => downloadSaves(storage)}>
            {t('saves.download')}
          </Button>
        </Warning>
      )}
      {[...saves, SETTINGS_FORMAT, HINTS_FORMAT].map((format) => (
        <Unreadable key={format.store} format={format} onMended={onMended} />
      ))}
      {!isUnsaved && <ErasureNote />}
    </div>
  );
}
