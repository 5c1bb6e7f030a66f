import type * as english from '../en/tricksters';
import type { Translation } from '../translation';

export const tricksters: Translation<typeof english.tricksters> = {
  magpie: {
    name: '까치',
    description: '쫄 때 손에서 가장 비싼 카드를 물어 갑니다. 떨어뜨리면 돌려받습니다.',
  },
  burrling: {
    name: '도깨비바늘',
    description: '공격이 닿으면 덱에 가시를 남깁니다. 다가오기 전에 잡으세요.',
  },
  bookworm: {
    name: '책벌레',
    description: '용사에게 다가오면 버린 카드를 먹습니다. 죽으면 도로 뱉습니다.',
  },
  bailiff: {
    name: '해골 징수관',
    description: '카드 비용을 하나씩 올립니다. 드물게도, 그가 죽으면 세금도 사라집니다.',
  },
  sniffler: {
    name: '훌쩍이',
    description: '맞으면 재채기로 손의 카드를 날립니다. 카드를 먼저 내거나 단숨에 잡으세요.',
  },
  postimp: {
    name: '집배 임프',
    description: '불붙은 폭탄을 손에 배달합니다. 반송하거나, 보낸 이를 없애세요.',
  },
  boar: {
    name: '멧돼지',
    description: '수레로 돌진하다가, 맞을 때마다 멈춰서 생각에 잠깁니다.',
  },
  puffcap: {
    name: '먼지버섯',
    description: '터질 때 포자가 주변을 약화시킵니다. 멀리서 처리하세요.',
  },
  cave_bear: {
    name: '동굴곰',
    description: '크게 다칠 때까지는 잠결에 걷습니다. 그다음엔 잠이 확 깹니다.',
  },
  snow_sentry: {
    name: '눈사람 보초',
    description: '주변의 적을 원거리 공격에서 지킵니다. 칼 든 사람을 보내세요.',
  },
  bell_fiend: {
    name: '종 마귀',
    description: '용사를 보면 종을 울려 임프를 부릅니다. 멈추게 할 때까지 계속 옵니다.',
  },
  walking_anvil: {
    name: '걷는 모루',
    description: '맞는 데는 이골이 났고, 깔린 상대를 기절시킵니다. 마법이나 독을 쓰세요.',
  },
  warrior_master: {
    name: '오드바르 원수',
    description: '전사의 달인.',
  },
  archer_master: {
    name: '숲지기 사엘',
    description: '궁수의 달인.',
  },
  magician_master: {
    name: '대마법사 퀼',
    description: '마법사의 달인.',
  },
  assassin_master: {
    name: '그림자 닉스',
    description: '암살자의 달인.',
  },
  mirror_image: {
    name: '분신',
    description: '본체보다 흐릿하지만, 겸손하지 않기는 마찬가지입니다.',
  },
};
