import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { StandingView } from '../../../play/battle/views/progressViews';
import { Art } from '../../kit/Art';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';

export function Standing({ gold, wave, waveCount, lives }: StandingView): ReactElement {
  const { t } = useText();
  return (
    <Panel className="ink pointer-events-auto flex h-13.5 min-w-75 flex-none items-center justify-center gap-4 px-5 text-[23px] whitespace-nowrap">
      {lives !== null && (
        <span role="group" aria-label={t('hud.lives')} className="flex items-center gap-1.5">
          <Art key={lives} drawing={ICONS.heart} size={30} className="announcing" />
          {lives}
        </span>
      )}
      <span
        role="group"
        aria-label={t('common.gold')}
        className="flex min-w-20 items-center gap-1.5 text-gold"
      >
        <Art drawing={ICONS.coin} size={30} />
        {gold}
      </span>
      <span className="flex items-center gap-1.5">
        <Art drawing={ICONS.skull} size={30} />
        {t('hud.wave', { wave, count: waveCount })}
      </span>
    </Panel>
  );
}
