import { duelRelics } from './duelRelics';
import { fieldRelics } from './fieldRelics';

export const relic = { ...duelRelics, ...fieldRelics };
