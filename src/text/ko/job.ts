import type * as english from '../en/job';
import type { Translation } from '../translation';

export const job: Translation<typeof english.job> = {
  fighter: { name: '파이터', description: '피를 대가로 괴력을 얻고, 연속 공격으로 쏟아붓습니다.' },
  page: {
    name: '페이지',
    description: '맹세한 방패. 늘 방어를 두르고, 그 방어를 무기로 바꿉니다.',
  },
  spearman: { name: '스피어맨', description: '가시로 전열을 지키고, 적의 대열을 통째로 휩씁니다.' },
  hunter: { name: '헌터', description: '화살로 하늘을 뒤덮습니다. 적이 많을수록 강합니다.' },
  sniper: { name: '스나이퍼', description: '집중을 모아 단 한 발로 승부를 끝냅니다.' },
  ranger: { name: '레인저', description: '덫으로 묶고 연사를 퍼부은 뒤 바람처럼 빠져나갑니다.' },
  firepoison: {
    name: '위자드(불·독)',
    description: '독이 스며드는 동안 불길은 턴마다 거세집니다.',
  },
  icelightning: {
    name: '위자드(썬·콜)',
    description: '번개로 모든 적을 치고, 냉기로 적의 힘을 뺍니다.',
  },
  cleric: {
    name: '클레릭',
    description: '상처를 치유하고 축복으로 강해집니다. 긴 싸움에 강합니다.',
  },
  venomist: {
    name: '베노미스트',
    description: '숨 쉬는 모든 것을 중독시킨 뒤 그 독을 터뜨립니다.',
  },
  shadow: { name: '섀도어', description: '어둠 속에서 기다리다 부상당한 적의 숨통을 끊습니다.' },
  bandit: { name: '시프', description: '비용 없는 카드를 이어 낼수록 다음 일격이 매서워집니다.' },
};
