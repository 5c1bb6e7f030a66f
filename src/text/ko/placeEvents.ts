import type * as english from '../en/placeEvents';
import type { Translation } from '../translation';

export const placeEvents: Translation<typeof english.placeEvents> = {
  empty_plinth: {
    name: '동상 주인 구함',
    description:
      '마을에서 세상을 구할 누군가의 동상을 미리 세웠다. 목까지는 완성이다. 머리 자리는 당분간 비둘기가 맡고 있다.',
    choices: {
      pose: '조각가의 모델을 선다',
      bronze: '남은 청동을 산다',
      shares: '우리 이름으로 투자를 받는다',
    },
    outcomes: {
      pose: '한 발로 서서 아홉 시간 동안 미래를 가리켰다. 균형 감각이 생겼다.',
      bronze: '퇴짜 맞은 얼굴 세 개를 수레에 덧댔다. 적들이 눈을 못 마주칠 것이다.',
      boom: '아직 살아 있다는 소문이 돌자 상한가를 쳤다.',
      bust: '큰손들은 비둘기 쪽에 걸었다.',
    },
  },
};
