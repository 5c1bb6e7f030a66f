import { classCards } from './classCards';
import { tactics } from './tactics';
import { moduleCards } from './wagon';

export const card = { ...classCards, ...tactics, ...moduleCards };
