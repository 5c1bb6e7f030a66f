import type { ReactElement } from 'react';
import { BarButton } from '../kit/BottomBar';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { REPLAY_ICONS } from './icons';

export interface TakeOver {
  /** Why it cannot be done here. */
  refusal: 'earlierRules' | 'fightOver' | null;
  /** The viewer has opened where the fight began to turn, and has not been moved since. */
  isAtTurningPoint: boolean;
  onTakeOver: () => void;
}

export function TakeOverButton({ refusal, isAtTurningPoint, onTakeOver }: TakeOver): ReactElement {
  const { t } = useText();
  const about = t(refusal ? `practice.refusal.${refusal}` : 'practice.about');
  return (
    <div className="relative flex-none">
      <Tooltip title={t('practice.takeOver')} content={about}>
        <BarButton
          isLesser
          tone="gold"
          icon={REPLAY_ICONS.takeOver}
          disabled={refusal !== null}
          aria-description={about}
          onClick={() => onTakeOver()}
        >
          {t('practice.takeOver')}
        </BarButton>
      </Tooltip>
      {isAtTurningPoint && (
        <p
          role="status"
          data-floats
          className="paper pointer-events-none absolute right-0 bottom-full z-10 mb-5 w-68 animate-pop px-3.5 pt-2 pb-3 text-lg leading-5.5 compact:mb-3 compact:w-44 compact:px-2 compact:pt-1 compact:pb-2 compact:text-xs compact:leading-3.5"
        >
          {t('practice.turningPoint')}
        </p>
      )}
    </div>
  );
}
