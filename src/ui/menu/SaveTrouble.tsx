import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { FILES } from '../../save/files';
import { openSlot, type SaveFormat } from '../../save/slot';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { download } from '../kit/download';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';

interface SaveTroubleProps {
  format: SaveFormat;
  onMended: () => void;
}

/** Says why a store cannot be read, if it cannot, and what can be done about it. */
export function SaveTrouble({ format, onMended }: SaveTroubleProps): ReactElement | null {
  const { t } = useText();
  const slot = openSlot(useStorage(), format);
  const reading = slot.read();
  if (reading.status !== 'unreadable') return null;

  const { cause, ...details } = reading.fault;
  const backup = slot.readBackup();

  function mend(): void {
    if (backup.status === 'ok') slot.write(backup.value);
    else slot.erase();
    onMended();
  }

  return (
    <Panel surface="paper" role="alert" className="flex items-center gap-3 px-4 pt-2.5 pb-3.5">
      <Art drawing={ICONS.warning} size={40} />
      <div className="min-w-0 grow">
        <p className="text-lg text-loss">
          {t('saves.unreadable', { store: t(`saves.store.${format.store}`) })}
        </p>
        <p className="line-clamp-3 text-[15px]">
          {t(`saves.cause.${cause}`, details)} {t('saves.kept')}
        </p>
      </div>
      <Button size="small" onClick={() => download(FILES[format.store], reading.text)}>
        {t('saves.download')}
      </Button>
      <Button size="small" tone={backup.status === 'ok' ? 'green' : 'stone'} onClick={mend}>
        {t(backup.status === 'ok' ? 'saves.restore' : 'saves.setAside')}
      </Button>
    </Panel>
  );
}
