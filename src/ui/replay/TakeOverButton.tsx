import type { ReactElement } from 'react';
import { BarButton } from '../kit/BottomBar';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { REPLAY_ICONS } from './icons';

export interface TakeOver {
  /** Why it cannot be done here. */
  refusal: 'earlierRules' | 'fightOver' | null;
  onTakeOver: () => void;
}

export function TakeOverButton({ refusal, onTakeOver }: TakeOver): ReactElement {
  const { t } = useText();
  const about = t(refusal ? `practice.refusal.${refusal}` : 'practice.about');
  return (
    <Tooltip title={t('practice.takeOver')} content={about}>
      <BarButton
        tone="gold"
        icon={REPLAY_ICONS.takeOver}
        disabled={refusal !== null}
        aria-description={about}
        onClick={() => onTakeOver()}
        className="flex-none compact:flex-col compact:gap-0! compact:px-1.5! compact:text-xs! compact:leading-3 compact:[&>img]:size-5!"
      >
        {t('practice.takeOver')}
      </BarButton>
    </Tooltip>
  );
}
