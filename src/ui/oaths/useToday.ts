import { useEffect, useState } from 'react';
import { utcToday } from '../../save/dailyTries';

/** Asked rather than timed, since the clock may be changed or the device put to sleep. */
const ASK_EVERY_MS = 1000;

/** The UTC date, which follows the clock. */
export function useToday(): string {
  const [today, setToday] = useState(utcToday);
  useEffect(() => {
    const timer = setInterval(() => setToday(utcToday()), ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}
