import { createContext, use, useEffect, useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Dialog';
import { downloadSaves } from '../kit/download';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';
import { reloadWithoutAsking } from '../kit/unsaved';

/** Resolves once loading the page again would give the new version. */
export type Update = () => Promise<void>;

export const UpdateContext = createContext<Update | null>(null);

/** Only the title shows this, so an update never interrupts a game. */
export function UpdateOffer(): ReactElement | null {
  const { t } = useText();
  const update = use(UpdateContext);
  const storage = useStorage();
  const [isAsking, setAsking] = useState(false);
  const [isAccepted, setAccepted] = useState(false);

  useEffect(() => {
    if (!isAccepted) return;
    let isOnTitle = true;
    void update?.().then(() => isOnTitle && reloadWithoutAsking());
    return () => {
      isOnTitle = false;
    };
  }, [isAccepted, update]);

  function accept(): void {
    setAsking(false);
    setAccepted(true);
  }

  if (!update) return null;
  return (
    <Panel
      role="status"
      surface="paper"
      className="m-2 mt-auto flex animate-pop items-center gap-4 px-4 pt-2 pb-3 text-lg compact:m-1 compact:mt-auto compact:gap-2 compact:px-3 compact:text-sm"
    >
      {t('menu.update.ready')}
      <Button
        tone="gold"
        icon={ICONS.up}
        disabled={isAccepted}
        onClick={() => (storage.isBehind() ? setAsking(true) : accept())}
      >
        {t('menu.update.install')}
      </Button>
      {isAsking && (
        <Confirm
          title={t('menu.update.ask')}
          confirmLabel={t('menu.update.anyway')}
          onConfirm={accept}
          onCancel={() => setAsking(false)}
        >
          <p>{t('menu.update.unsaved')}</p>
          <Button tone="green" onClick={() => downloadSaves(storage)} className="mx-auto mt-3">
            {t('saves.download')}
          </Button>
        </Confirm>
      )}
    </Panel>
  );
}
