import { classCards } from './classCards';
import { tactics } from './tactics';

export const card = { ...classCards, ...tactics };
