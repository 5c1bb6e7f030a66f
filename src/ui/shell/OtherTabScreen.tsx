import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { downloadSaves } from '../kit/download';
import { useStorage, useText } from '../kit/services';
import { useLeaveWarning } from '../kit/unsaved';
import { TitleScene } from '../menu/TitleScene';
import { Interruption } from './Interruption';

interface OtherTabProps {
  /** Whether the other tab was there first, or took the game from this one. */
  reason: 'open' | 'moved';
  onTakeOver: () => void;
}

/** What a tab shows while another holds the saves. */
export function OtherTabScreen({ reason, onTakeOver }: OtherTabProps): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const [isWaiting, setWaiting] = useState(false);
  const hasUnsaved = storage.isBehind();
  useLeaveWarning();

  function takeOver(): void {
    setWaiting(true);
    onTakeOver();
  }

  return (
    <Interruption
      screen="other_tab"
      title={t(`saves.tab.${reason}.title`)}
      backdrop={<TitleScene />}
      buttons={
        <>
          {hasUnsaved && (
            <Button onClick={() => downloadSaves(storage)}>{t('common.crash.download')}</Button>
          )}
          <Button tone="green" icon={ICONS.play} disabled={isWaiting} onClick={takeOver}>
            {t('saves.tab.takeOver')}
          </Button>
        </>
      }
    >
      <p className="text-xl compact:text-base">{t(`saves.tab.${reason}.body`)}</p>
      <p className="mt-3 text-faded">{t(hasUnsaved ? 'saves.tab.unsaved' : 'saves.tab.advice')}</p>
    </Interruption>
  );
}
