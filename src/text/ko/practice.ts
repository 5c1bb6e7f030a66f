import type { practice as english } from '../en/practice';
import type { Translation } from '../translation';

export const practice: Translation<typeof english> = {
  takeOver: '직접 하기',
  about: '이 순간부터 연습 삼아 직접 싸웁니다. 아무것도 저장되거나 기록되지 않습니다.',
  refusal: {
    earlierRules: '예전 버전의 규칙으로 치른 싸움이라 보기만 할 수 있습니다.',
    fightOver: '이미 끝난 싸움입니다. 원하는 순간으로 되감으세요.',
  },
  whatIf: '그때 이랬더라면',
  whatIfBriefly: '만약에',
  beforeGivingUp: '포기하기 전입니다. 여기서 직접 해 보거나 다른 순간을 고르세요.',
  turningPoint: '일이 틀어지기 직전입니다. 여기서 직접 해 보거나 다른 순간을 고르세요.',
  sign: '연습 중',
  duel: '연습 결투',
  begin: '여기서부터 시작',
  retry: '그 순간부터 다시',
  back: '리플레이로 돌아가기',
  giveUpWarning: '이번 시도는 패배로 끝납니다. 연습이니 잃는 것은 없습니다.',
  real: '실제로는',
  tried: '이번에는',
  ending: '결과',
  measure: {
    wagon: '수레 체력',
    lives: '라이프',
    standing: '서 있는 히어로',
    waves: '막아 낸 웨이브',
    slain: '처치한 적',
    seconds: '시간',
    health: '히어로 체력',
    foeHealth: '적의 체력',
    turns: '턴',
  },
  verdict: {
    rescued: { title: '이길 수 있었다', line: '기록은 그대로지만, 이제 방법은 압니다.' },
    squandered: { title: '질 수도 있었다', line: '다행히 아무도 받아 적지 않았습니다.' },
    better: { title: '이번이 낫다', line: '결말은 같아도 내용은 더 좋았습니다.' },
    worse: { title: '그때가 나았다', line: '처음의 판단이 새삼 현명해 보입니다.' },
    same: { title: '역사는 반복된다', line: '운명이 이미 마음을 정한 모양입니다.' },
  },
};
