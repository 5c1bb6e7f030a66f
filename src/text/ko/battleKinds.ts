import type * as english from '../en/battleKinds';
import type { Translation } from '../translation';

export const battleKind: Translation<typeof english.battleKind> = {
  hold: {
    name: '방어',
    description: '모든 웨이브를 물리치세요. 적이 수레에 가하는 첫 타격이 가장 아픕니다.',
  },
  boss: {
    name: '보스',
    description: '권능에 대처하며 보스를 쓰러뜨리세요.',
    victory: '졸개들이 뿔뿔이 흩어집니다.',
  },
  escort: {
    name: '호송',
    description: '수레를 야영지까지 호위하고, 히어로를 앞서 보내 길을 여세요.',
    victory: '수레가 야영지에 도착했습니다.',
  },
  raid: {
    name: '습격',
    description: '히어로가 나가서 부술 때까지 토템이 적을 불러냅니다.',
    victory: '마지막 토템도 장작이 되었습니다.',
  },
  breakdown: {
    name: '수레 수리',
    description: '흩어진 수레 부품을 찾아오세요. 부품을 든 히어로는 싸울 수 없습니다.',
    victory: '수레가 다시 굴러갑니다.',
  },
  rescue: {
    name: '구출',
    description: '집에 숨은 주민들을 수레까지 데려오세요.',
    victory: '마을이 다시 조용해졌습니다.',
  },
  night: {
    name: '불침번',
    description: '동틀 때까지 화롯불을 지키세요. 적은 불빛 안에서만 보입니다.',
    victory: '해가 떴습니다. 한숨도 못 잤지만요.',
  },
};

export const goal: Translation<typeof english.goal> = {
  title: '목표',
  hold: '수레를 지키세요',
};
