import { useState, type ReactElement } from 'react';
import { nameParty } from '../../flow/expedition/partyNames';
import { loadResult, loadRun } from '../../flow/expedition/saves';
import type { Departure } from '../../flow/mode';
import { createDailyExpedition } from '../../rules/expedition/dailyRoad';
import { dailyStorage } from '../../save/dailyStorage';
import { firstTries } from '../../save/dailyTries';
import { FILES } from '../../save/files';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useStorage, useText } from '../kit/services';
import { RoadSheet } from './RoadSheet';
import { SetOutButton } from './SetOutButton';
import { useToday } from './useToday';
import { Week } from './Week';

/** Today's road, and the way back into whichever day's run or result is saved. */
export function DailyRoad({
  onDepart,
}: {
  onDepart: (departure: Departure) => void;
}): ReactElement {
  const catalogue = useCatalogue();
  const storage = useStorage();
  const { t } = useText();
  const date = useToday();
  // Read once, so that nothing changes as the screen fades out.
  const [{ tries, saved, hasResult, isStored }] = useState(() => {
    const host = { catalogue, storage: dailyStorage(storage) };
    return {
      tries: firstTries(storage),
      saved: loadRun(host)?.run_state.daily,
      hasResult: loadResult(host) !== null,
      isStored: storage.read(FILES.dailyRun) !== null,
    };
  });
  const tried = tries.find((each) => each.date === date);
  const isGoing = saved?.date === date;

  function statusOf(): string {
    if (tried?.result)
      return t(tried.result.won ? 'daily.won' : 'daily.lost', { score: tried.result.score });
    if (isGoing && !saved.is_practice) return t('daily.going');
    return t(tried ? 'daily.givenUp' : 'daily.fresh');
  }

  return (
    <RoadSheet
      run={
        nameParty(catalogue, createDailyExpedition(catalogue, { date, is_practice: false }))
          .expedition
      }
      status={statusOf()}
      aside={<Week today={date} tries={tries} />}
    >
      <SetOutButton
        warning={isStored ? t('link.replaces.daily') : null}
        isMain={!isGoing}
        onSetOut={() => onDepart({ kind: 'daily', date, isPractice: false })}
      >
        {t(tried ? 'daily.practise' : 'daily.setOut')}
      </SetOutButton>
      {(saved || hasResult) && (
        <Button
          tone={isGoing ? 'green' : 'gold'}
          onClick={() => onDepart({ kind: 'saved_daily' })}
          className="flex-none"
        >
          {saved && !isGoing && t('daily.continueDay', { date: saved.date })}
          {isGoing && t('menu.continue')}
          {!saved && t('menu.lastResult')}
        </Button>
      )}
    </RoadSheet>
  );
}
