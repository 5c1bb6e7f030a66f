import { useState, type ReactElement } from 'react';
import type { ListedRun } from '../../save/hall/listing';
import { BarButton } from '../kit/BottomBar';
import { Confirm } from '../kit/Dialog';
import { useNotify } from '../kit/Notices';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { useHistory } from '../score/useHistory';
import { HISTORY_LIMITS } from '../../save/hall/limits';
import { PIN_ICON } from './Painting';

/** Keeps a run and its replay for good. Taking away a pin that a replay depends on asks first. */
export function PinButton({ run }: { run: ListedRun }): ReactElement {
  const { t } = useText();
  const notify = useNotify();
  const history = useHistory();
  const [isPinned, setPinned] = useState(run.isPinned);
  const [isAsking, setAsking] = useState(false);
  const recent = HISTORY_LIMITS.recentReplays;

  function toggle(): void {
    setAsking(false);
    history.pin(run.id, !isPinned).then(
      (hadRoom) => (hadRoom ? setPinned(!isPinned) : notify(t('hall.pin.full'))),
      () => notify(t('hall.pin.failed')),
    );
  }

  const costsReplay = isPinned && run.hasReplay && !run.isRecent;
  return (
    <>
      <Tooltip content={t('hall.pin.hint', { recent })}>
        <BarButton
          icon={PIN_ICON}
          tone={isPinned ? 'gold' : 'stone'}
          aria-pressed={isPinned}
          onClick={() => (costsReplay ? setAsking(true) : toggle())}
        >
          {t(isPinned ? 'hall.pin.pinned' : 'hall.pin.pin')}
        </BarButton>
      </Tooltip>
      {isAsking && (
        <Confirm
          title={t('hall.pin.ask')}
          confirmLabel={t('hall.pin.unpin')}
          onConfirm={toggle}
          onCancel={() => setAsking(false)}
        >
          {t('hall.pin.costsReplay', { recent })}
        </Confirm>
      )}
    </>
  );
}
