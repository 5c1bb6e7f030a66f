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
    description: '불을 붙이고 계속 때리거나, 독가스를 채운 뒤 성냥을 긋습니다.',
  },
  icelightning: {
    name: '위자드(썬·콜)',
    description: '적을 꽁꽁 얼려 깨뜨리거나, 넘치는 마나로 폭풍을 연달아 부릅니다.',
  },
  cleric: {
    name: '클레릭',
    description: '적이 아플 만큼 열심히 치유하거나, 축복을 쌓아 설교로 쓰러뜨립니다.',
  },
  venomist: {
    name: '베노미스트',
    description: '독 한 병을 진하게 묵히거나, 모두에게 골고루 돌립니다.',
  },
  shadow: {
    name: '섀도어',
    description: '단 한 번의 일격을 기다리거나, 적이 치는 자리에 늘 없습니다.',
  },
  bandit: {
    name: '시프',
    description: '수상할 만큼 많은 카드를 내고, 버린 카드로도 이문을 남깁니다.',
  },
};
