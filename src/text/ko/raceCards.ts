import type * as english from '../en/raceCards';
import type { Translation } from '../translation';

export const raceCards: Translation<typeof english.raceCards> = {
  MakeDo: { name: '임기응변' },
  LongView: { name: '긴 안목' },
  Kneecapper: { name: '무릎 깨기' },
  SoulSnack: { name: '영혼 간식' },
};
