import type * as english from '../en/resource';
import type { Translation } from '../translation';

export const resource: Translation<typeof english.resource> = {
  word: { mana: '마나', tempo: '박자', grit: '투지', poise: '호흡' },
  spend: '{{name, 을/를}} {{amount}} 잃습니다',
  spendAll: '{{name, 을/를}} 모두 씁니다',
  held: '{{name}} {{amount}}/{{cap}}',
  basicAttack: '전장의 기본 공격',
  pierce: '대상 뒤 {{tiles}}칸까지 꿰뚫습니다',
};
