import type { errand as english } from '../en/errand';
import type { Translation } from '../translation';

export const errand: Translation<typeof english> = {
  ambush: '매복이다!',
  routed: '적이 달아납니다! +{{gold}} 골드',
  raid: {
    goal: '히어로를 보내 토템을 부수세요',
    boon: '모든 적에게',
    fallen: '부쉈다! 적이 휘청인다',
    grows: '더 강해졌다!',
  },
  breakdown: {
    fetch: '히어로를 보내 수레 부품을 가져오세요',
    guard: '수리가 끝날 때까지 수레를 지키세요',
    part: { wheel: '바퀴', axle: '굴대', toolbox: '깊이 묻힌 연장' },
    lifted: '챙겼다!',
    dropped: '떨어뜨렸다!',
    delivered: '배달 완료!',
    fitted: '하나 고쳤다!',
  },
  rescue: {
    fetch: '불난 집에 히어로를 보내세요',
    lead: '주민을 수레까지 데려오세요',
    clear: '남은 적을 물리치세요',
    waits: '{{seconds}}초 뒤에 나온답니다',
    calls: '살려 줘요! {{seconds}}초 남음',
    fire: '불이야!',
    follows: '바짝 따라갈게요!',
    stranded: '같이 가요!',
    lost: '{{name}} 구출 실패',
    thanks: {
      gold: '+{{amount}} 골드',
      heal: '히어로 {{amount}}% 회복',
      repair: '수레 {{amount}}% 수리',
      join: '방어에 합류',
    },
  },
  night: {
    goal: '화롯불을 지키세요: 동트기까지 {{seconds}}초',
    low: '장작이 필요해요',
    cold: '불을 붙이세요',
    breeds: '여기서 적이 기어 나옵니다',
    lit: '불을 붙였다!',
    out: '불이 꺼졌다!',
  },
};
