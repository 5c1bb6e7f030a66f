import { classCards } from './classCards';

export const card = { ...classCards };
