import clsx from 'clsx';
import type { ReactElement } from 'react';
import { BATTLE_ICONS } from '../../../art/icons/battleIcons';
import type { CallView } from '../../../play/battle/views/progressViews';
import { Button } from '../../kit/Button';
import { useActions } from '../../kit/input/actions';
import { Price } from '../../kit/Price';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { useKeyedLabel } from './useKeyedLabel';

/** Starts the first wave, and calls each later one early for the pay that it shows. */
export function CallButton({
  isFirst,
  gold,
  secondsSaved: seconds,
  refusal,
  onCall,
}: CallView & { onCall: () => void }): ReactElement {
  const { t } = useText();
  const keyed = useKeyedLabel();
  useActions({ nextWave: onCall });
  const name = t(isFirst ? 'hud.call.start' : 'hud.call.early');
  const help = isFirst ? t('hud.roundHelp.prepare') : t('hud.call.help', { gold, seconds });
  return (
    <div data-lesson="start" className="pointer-events-auto relative flex">
      {isFirst && <span className="beckoning absolute inset-0 rounded-[10px]" />}
      <Tooltip
        title={keyed(name, 'nextWave')}
        content={refusal ? t(`battleRefusal.${refusal}`) : help}
        side="bottom"
      >
        <Button
          tone="green"
          size="small"
          icon={BATTLE_ICONS.call}
          aria-disabled={refusal !== undefined}
          onClick={() => onCall()}
          className={clsx('relative h-11', isFirst && 'text-xl compact:text-sm')}
        >
          {name}
          {!isFirst && <Price amount={gold} />}
        </Button>
      </Tooltip>
    </div>
  );
}
