import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { firstTries, type FirstTry } from '../../save/dailyTries';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useStorage, useText } from '../kit/services';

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
export function Week({
  today,
  tries,
}: {
  today: string;
  tries: readonly FirstTry[];
}): ReactElement {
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

/** The days in a row, ending with this one, on which the road was tried. */
function streakUpTo(day: string, tries: readonly FirstTry[]): number {
  const tried = new Set(tries.map(({ date }) => Date.parse(date)));
  let streak = 0;
  while (tried.has(Date.parse(day) - streak * DAY_MS)) streak += 1;
  return streak;
}

/** For a result: the week that ends with its day, and the streak. */
export function WeekSoFar({ day }: { day: string }): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const [tries] = useState(() => firstTries(storage));
  const streak = streakUpTo(day, tries);
  return (
    <div className="grid flex-none gap-1 compact:gap-0">
      <Week today={day} tries={tries} />
      {streak > 0 && (
        <p className="ink text-center text-lg/5 text-gold compact:text-xs">
          {t('daily.streak', { count: streak })}
        </p>
      )}
    </div>
  );
}
