import type { ReactElement } from 'react';
import type { Land } from '../../rules/battle/fieldMap';
import { Banner } from '../kit/Banner';
import { Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { Anvil, type AnvilProps, type AnvilWork } from './Anvil';

/** The anvil as a whole screen, after a fight. */
export function AnvilPanel<Work extends AnvilWork>({
  land,
  ...anvil
}: AnvilProps<Work> & { land: Land }): ReactElement {
  const { t } = useText();
  return (
    <>
      <SceneBackdrop scene={land} />
      <div className="anvil-night" />
      <div className="anvil-screen">
        <Banner className="">{t('forge.title')}</Banner>
        <Anvil {...anvil} />
      </div>
    </>
  );
}

/** The anvil as it opens from the deck. */
export function AnvilDialog<Work extends AnvilWork>(anvil: AnvilProps<Work>): ReactElement {
  const { t } = useText();
  return (
    <Dialog title={t('forge.title')} onClose={anvil.onLeave}>
      <Anvil {...anvil} />
    </Dialog>
  );
}
