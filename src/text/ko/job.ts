import type * as english from '../en/job';
import type { Translation } from '../translation';

export const job: Translation<typeof english.job> = {
  fighter: { name: '파이터', description: '피를 흘려 괴력을 얻고, 죽기 직전에 가장 사납습니다.' },
  page: {
    name: '페이지',
    description: '방어를 쌓아 두었다가 휘두릅니다. 설교도 합니다.',
  },
  spearman: {
    name: '스피어맨',
    description: '적을 가시 위로 초대하거나, 한 번의 도약을 기다립니다.',
  },
  hunter: { name: '헌터', description: '사냥감을 화살로 덮거나, 덫과 개에게 맡깁니다.' },
  sniper: {
    name: '스나이퍼',
    description: '한 발로 끝냅니다. 필요하면 같은 한 발을 두 번 쏩니다.',
  },
  ranger: { name: '레인저', description: '쏘아 대고, 어느새 딴 데 있고, 카드를 마구 버립니다.' },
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
