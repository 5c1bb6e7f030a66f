import * as z from 'zod/mini';
import { isCalendarDate } from '../rules/core/calendar';
import { RUN_ORIGINS } from '../rules/run/origin';

/** More than there are. */
const MOST_OATHS = 64;

export const oathIds = z.array(z.string()).check(z.maxLength(MOST_OATHS));
export const runOrigin = z.enum(RUN_ORIGINS);
export const calendarDate = z.string().check(z.refine(isCalendarDate));
export const dailyTry = z.object({ date: calendarDate, is_practice: z.boolean() });

/** A record from before there were oaths has none, and its seed counts as typed. */
export const swornFields = {
  oaths: z._default(oathIds, () => []),
  origin: z._default(runOrigin, 'typed'),
};
