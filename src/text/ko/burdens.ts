import type * as english from '../en/burdens';
import type { Translation } from '../translation';

export const burdens: Translation<typeof english.burdens> = {
  Gash: { name: '깊은 상처' },
  Daze: { name: '어질어질' },
  Scorch: { name: '그을음' },
  Splinter: { name: '박힌 가시' },
  Frostbite: { name: '동상' },
  Goo: { name: '끈적이' },
  LitBomb: { name: '불붙은 폭탄' },
  Dread: { name: '공포' },
  Debt: { name: '빚' },
  BloodPact: { name: '피의 계약' },
  Butterfingers: { name: '미끄러운 손' },
};
