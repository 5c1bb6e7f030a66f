import type * as english from '../en/resource';
import type { Translation } from '../translation';

export const resource: Translation<typeof english.resource> = {
  word: { mana: '마나', tempo: '박자', grit: '투지', poise: '호흡' },
  spend: '{{name}} {{amount}} 감소',
  spendAll: '{{name}} 모두 소모',
  held: '{{name}} {{amount}}/{{cap}}',
  basicAttack: '전장의 기본 공격',
  pierce: '대상 뒤 {{tiles}}칸까지 관통',
};
