import { useEffect, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { downloadSaves } from '../kit/download';
import { useNotify } from '../kit/Notices';
import { useStorage, useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { useIsUnsaved, useLeaveWarning } from '../kit/unsaved';

/** Stays for as long as progress is not being saved, and downloads it. */
export function UnsavedSign({ isShown }: { isShown: boolean }): ReactElement | null {
  const { t } = useText();
  const notify = useNotify();
  const storage = useStorage();
  const isUnsaved = useIsUnsaved();
  useLeaveWarning();

  useEffect(() => {
    if (isUnsaved) notify(t('saves.cannotSave'));
  }, [isUnsaved, notify, t]);

  if (!isUnsaved || !isShown) return null;
  return (
    <Tooltip side="right" content={t('saves.behind.body')}>
      <Button
        tone="red"
        size="small"
        icon={ICONS.warning}
        onClick={() => downloadSaves(storage)}
        className="absolute top-[22%] -left-2 z-20 h-auto w-21 flex-col gap-0 py-1.5 pr-1 pl-2.5 text-sm leading-4 whitespace-normal compact:w-18 compact:py-1 compact:text-xs/3.5"
      >
        {t('saves.behind.sign')}
      </Button>
    </Tooltip>
  );
}
