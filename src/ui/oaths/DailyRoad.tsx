import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { nameParty } from '../../flow/expedition/partyNames';
import { loadResult, loadRun } from '../../flow/expedition/saves';
import type { Departure } from '../../flow/mode';
import { createDailyExpedition } from '../../rules/expedition/dailyRoad';
import { dailyStorage } from '../../save/dailyStorage';
import { firstTries, type FirstTry } from '../../save/dailyTries';
import { FILES } from '../../save/files';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { useStorage, useText } from '../kit/services';
import { RoadSheet } from './RoadSheet';
import { SetOutButton } from './SetOutButton';
import { useToday } from './useToday';

const DAY_MS = 86_400_000;
const DAYS_SHOWN = 7;

function weekUpTo(today: string): string[] {
  const first = Date.parse(today) - (DAYS_SHOWN - 1) * DAY_MS;
  return Array.from({ length: DAYS_SHOWN }, (_, day) =>
    new Date(first + day * DAY_MS).toISOString().slice(0, 10),
  );
}

function outcomeOf({ result }: FirstTry): 'won' | 'lost' | 'begun' {
  if (!result) return 'begun';
  return result.won ? 'won' : 'lost';
}

const MARKS = { won: ICONS.star, lost: ICONS.skull, begun: ICONS.flag, missed: ICONS.emptyStar };

/** How the first try went on each of the last seven days. */
function Week({ today, tries }: { today: string; tries: readonly FirstTry[] }): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  return (
    <ol aria-label={t('daily.week')} className="flex flex-none gap-1 compact:gap-0.5">
      {weekUpTo(today).map((date) => {
        const tried = tries.find((each) => each.date === date);
        const outcome = tried ? outcomeOf(tried) : 'missed';
        return (
          <li
            key={date}
            className={clsx(
              'well flex min-w-0 flex-1 flex-col items-center py-1 text-sm leading-4 compact:py-0.5 compact:text-xs compact:leading-3',
              date === today ? 'text-gold' : 'text-cream',
            )}
          >
            {Number(date.slice(-2))}
            <Art
              drawing={MARKS[outcome]}
              size={isCompact ? 16 : 26}
              label={t(`daily.outcome.${outcome}`)}
            />
            <span className="h-4 compact:hidden">{tried?.result?.score}</span>
          </li>
        );
      })}
    </ol>
  );
}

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
