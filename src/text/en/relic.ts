import { duelRelics } from './duelRelics';

export const relic = { ...duelRelics };
