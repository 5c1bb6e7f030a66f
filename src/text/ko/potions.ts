import type * as english from '../en/potions';
import type { Translation } from '../translation';

export const potion: Translation<typeof english.potion> = {
  red_remedy: { name: '빨간 약', description: '성분은 아무도 모른다. 아무튼 빨갛다.' },
  dragon_hiccup: { name: '용의 딸꾹질', description: '채집한 견습생은 퇴직했다.' },
  bottled_thunder: { name: '병조림 벼락', description: '흔들지 마시오. 들고 있지도 마시오.' },
  sentry_coffee: { name: '불침번의 커피', description: '지난 전쟁 때부터 끓고 있었다.' },
  liquid_iron: { name: '마시는 무쇠', description: '일 년 치 철분을 한 모금에.' },
  marsh_water: { name: '늪물', description: '백 퍼센트 천연 성분.' },
  nettle_tea: { name: '쐐기풀 차', description: '마시면 사람이 까칠해진다.' },
  second_opinion: { name: '다시 생각하는 잉크', description: '잉크 맞다. 그래도 마셔라.' },
  ogre_sweat: { name: '오우거의 땀', description: '힘은 빠져도 뒷맛은 남는다.' },
  quick_exit: { name: '삼십육계', description: '병법의 마지막 장을 달여 담았다.' },
  january: { name: '한겨울 한 병', description: '소한부터 대한까지, 원액 그대로.' },
  pocket_whirlpool: { name: '휴대용 소용돌이', description: '서먹한 사이도 가까워진다.' },
  cartwright_glue: { name: '수레장이의 아교', description: '수레용. 급하면 용사에게도.' },
  eagle_eyedrops: { name: '독수리 안약', description: '남의 약점이 다 보인다. 동료 것까지.' },
  troll_broth: { name: '트롤 곰탕', description: '가만두면 건더기가 다시 자란다.' },
  instant_militia: { name: '즉석 민병대', description: '적만 부으면 완성.' },
};

export const belt: Translation<typeof english.belt> = {
  title: '물약',
  withRelics: '물약과 유물',
  empty: '빈 주머니',
  inField: '전장에서',
  inDuel: '결투에서',
  usedOnce: '에너지 없이 한 번 씁니다.',
  aim: {
    ground: '던질 곳을 고르세요.',
    foe: '맞힐 적을 고르세요.',
    ally: '마실 히어로를 고르세요.',
  },
  full: '허리띠가 가득 찼습니다',
  swapOrLeave: '허리띠가 가득 찼습니다. 바꿀 물약을 누르거나 그냥 두고 가세요.',
  pourOut: '버릴 물약을 고르세요.',
  swapFor: '{{name}} 내려놓기',
  buy: '구입',
  sold: '품절',
};
