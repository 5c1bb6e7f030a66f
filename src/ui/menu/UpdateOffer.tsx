import { createContext, use, useEffect, useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { Button } from '../kit/Button';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

/** Resolves once loading the page again would give the new version. */
export type Update = () => Promise<void>;

export const UpdateContext = createContext<Update | null>(null);

/** Only the title shows this, so an update never interrupts a game. */
export function UpdateOffer(): ReactElement | null {
  const { t } = useText();
  const update = use(UpdateContext);
  const [isAccepted, setAccepted] = useState(false);

  useEffect(() => {
    if (!isAccepted) return;
    let isOnTitle = true;
    void update?.().then(() => isOnTitle && location.reload());
    return () => {
      isOnTitle = false;
    };
  }, [isAccepted, update]);

  if (!update) return null;
  return (
    <Panel
      role="status"
      surface="paper"
      className="absolute right-4 bottom-4 flex animate-pop items-center gap-4 px-4 pt-2 pb-3 text-lg"
    >
      {t('menu.update.ready')}
      <Button tone="gold" icon={ICONS.up} disabled={isAccepted} onClick={() => setAccepted(true)}>
        {t('menu.update.install')}
      </Button>
    </Panel>
  );
}
