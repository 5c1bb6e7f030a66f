import { useSyncExternalStore, type ReactElement } from 'react';
import type { Tutor } from '../../../play/battle/lessons/tutor';
import { finishLessons, LESSONS } from '../../../save/hints';
import { Button } from '../../kit/Button';
import { useNotify } from '../../kit/Notices';
import { useStorage, useText } from '../../kit/services';

/** It keeps to one corner, where no press that is meant for the lesson can land on it. */
export function SkipLessons({ tutor }: { tutor: Tutor }): ReactElement | null {
  const { t } = useText();
  const storage = useStorage();
  const notify = useNotify();
  const isTeaching = useSyncExternalStore(tutor.subscribe, () => tutor.cue !== null);
  if (!isTeaching) return null;

  function skip(): void {
    finishLessons(storage, LESSONS);
    notify(t('lessons.skipped'));
  }
  return (
    <Button
      tone="wood"
      size="small"
      onClick={skip}
      className="pointer-events-auto justify-self-start text-[15px] compact:text-xs"
    >
      {t('lessons.skip')}
    </Button>
  );
}
