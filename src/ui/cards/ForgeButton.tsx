import type { ReactElement } from 'react';
import { ANVIL_ART } from '../../art/cards/frameArt';
import { Button } from '../kit/Button';
import { useText } from '../kit/services';

/** Under a deck that has a card ready. Without `onOpen`, it says where that can be forged. */
export function ForgeButton({ onOpen }: { onOpen: (() => void) | undefined }): ReactElement {
  const { t } = useText();
  const place = 'mt-3 flex-none self-center compact:mt-1.5';
  if (!onOpen) return <p className={`${place} ink text-cream`}>{t('forge.onTheMap')}</p>;
  return (
    <Button tone="green" size="small" icon={ANVIL_ART} className={place} onClick={() => onOpen()}>
      {t('forge.open')}
    </Button>
  );
}
