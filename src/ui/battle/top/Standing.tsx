import type { ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import type { StandingView } from '../../../play/battle/views/progressViews';
import { Art } from '../../kit/Art';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';

export function Standing({ gold, wave, waveCount, lives }: StandingView): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const iconSize = isCompact ? 19 : 25;
  const outOfAll = t(isCompact ? 'hud.waveBrief' : 'hud.wave', { wave, count: waveCount });
  const alone = isCompact ? wave : t('hud.banner.wave', { wave });
  return (
    <Panel className="ink pointer-events-auto flex h-12 flex-none items-center justify-center gap-3.5 px-3.5 text-xl compact:h-11 compact:gap-1.5 compact:px-2.5 compact:text-base whitespace-nowrap">
      {lives !== null && (
        <span
          role="group"
          aria-label={t('hud.lives')}
          className="flex items-center gap-1 compact:gap-0.5"
        >
          <Art key={lives} drawing={ICONS.heart} size={iconSize} className="announcing" />
          {lives}
        </span>
      )}
      <span
        role="group"
        aria-label={t('common.gold')}
        className="flex min-w-17 compact:min-w-12 items-center gap-1 text-gold compact:gap-0.5"
      >
        <Art drawing={ICONS.coin} size={iconSize} />
        {gold}
      </span>
      <span className="flex items-center gap-1 compact:gap-0.5">
        <Art drawing={ICONS.skull} size={iconSize} />
        {Number.isFinite(waveCount) ? outOfAll : alone}
      </span>
    </Panel>
  );
}
