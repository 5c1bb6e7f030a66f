import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { REPLAY_LIMITS, type ReplayFault } from '../../save/replayFile';
import { Art } from '../kit/Art';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';

export interface RefusalProps {
  fault: ReplayFault | 'diverged';
  fileName?: string;
}

export function Refusal({ fault, fileName }: RefusalProps): ReactElement {
  const { t } = useText();
  return (
    <Panel
      surface="paper"
      role="alert"
      className="flex animate-pop items-center gap-4 px-5 pt-3 pb-4 text-lg compact:text-sm"
    >
      <Art drawing={ICONS.warning} size={44} />
      <p className="min-w-0">
        {fileName !== undefined && (
          <span className="line-clamp-2 text-xl compact:text-base wrap-anywhere text-loss">
            {t('replay.refused', { file: fileName })}
          </span>
        )}
        {t(`replay.fault.${fault}`, REPLAY_LIMITS)}
      </p>
    </Panel>
  );
}
