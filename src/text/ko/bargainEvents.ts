import type * as english from '../en/bargainEvents';
import type { Translation } from '../translation';

export const bargainEvents: Translation<typeof english.bargainEvents> = {
  tooth_fairy: {
    name: '이빨 요정, 도매 전문',
    description:
      '베개 밑을 뒤지는 건 그만뒀단다. “회전율이 안 나와.” 제 키만 한 집게를 든 요정이 일행의 미소를 유심히 본다.',
    choices: {
      sell: '하나 판다',
      checkup: '검진만 받는다',
      assay: '요정의 금화를 깨물어 본다',
    },
    outcomes: {
      sell: '뺀 자리에 금니를 박아 준다. 이 장사가 어떻게 남는지 도무지 모르겠다.',
      checkup: '“조금 불편하실 수 있어요.” 몸속의 사악한 것이 전부 입으로 빠져나갔다.',
      assay: '금이 1할, 초콜릿이 9할이다. 입막음 값은 진짜 금으로 받았다.',
    },
  },
  hex_parlour: {
    name: '저주 문신, 예약 불필요',
    description:
      '마녀가 저주를 문신으로 새겨 준다. “이건 ‘힘’이라는 뜻이야. ‘국밥’일 수도 있고. 워낙 옛말이라.” 제거 시술은 뒤쪽 숫돌에서 한다.',
    choices: {
      ink: '새긴다',
      removal: '제거 시술을 받는다',
      proofread: '맞춤법을 고쳐 준다',
    },
    outcomes: {
      ink: '‘힘’이 맞았다. 힘을 쓸 때마다 따갑다는 말은 안 해 줬다.',
      removal: '혹시 모른다며 전원을 갈아 준다. 옛말 욕을 여럿 배웠다.',
      proofread: '‘국밥’이었다. 마녀는 사십 년간 다녀간 장군들을 떠올리고 주저앉는다.',
    },
  },
  last_party: {
    name: '전임자들',
    description:
      '일행의 것과 똑같은 수레가 도랑에 처박혀 있다. 해골 셋은 체격까지 비슷하다. 일지의 마지막 줄은 이렇다. “순조롭다.”',
    choices: {
      strip: '부품을 뜯어 간다',
      bury: '제대로 묻어 준다',
      mend: '사고 원인을 조사한다',
    },
    outcomes: {
      strip: '딱 맞는다. 너무 딱 맞아서 그날 밤 아무도 못 잤다.',
      bury: '가는 길에 일행의 액운도 가져가 준단다. 어차피 많아서 티도 안 난다고.',
      mend: '볼트 하나가 풀려 있었다. 우리 수레를 확인하고는 다들 말이 없어졌다.',
    },
  },
  snowmans_holiday: {
    name: '따뜻한 남쪽 나라',
    description:
      '눈사람이 여행 가방을 들고 수레를 세운다. 화산 구경을 가려고 평생 저축했단다. 몸이 사르르 풀린다고 들었다나.',
    choices: {
      lift: '산을 한 바퀴 돌고 다 왔다고 한다',
      truth: '사실대로 말한다',
      sample: '맛보기로 조금만 쬐어 준다',
    },
    outcomes: {
      lift: '태운 자리에 도로 내려 주었다. “꼭 고향 같네요!” 무척 기뻐한다.',
      truth: '이제 필요 없다며 평생 모은 것을 내준다. 그 표정이 잊히지 않는다.',
      sample: '팔꿈치 하나로 충분했다. 행선지는 빙하로 바뀌었고, 팔꿈치는 기념품으로 받았다.',
    },
  },
  warm_egg: {
    name: '주인 없는 알',
    description:
      '술통만 한 알이 뜨끈하게 놓여 있다. 주위에는 아무도 없다. 안에서 누군가 정중하게 두 번 노크한다.',
    choices: {
      keep: '수레 상석에 태운다',
      omelette: '제일 큰 팬을 꺼낸다',
      nest: '둥지를 찾아 준다',
    },
    outcomes: {
      keep: '화요일에 부화했다. 수레를 엄마라고 부르더니 엄마에게 불을 붙였다.',
      omelette: '알아서 익는다. 저 멀리서 아주 커다란 무언가가 알을 세기 시작한다.',
      nest: '둥지는 당연히 제일 높은 나무 꼭대기였다. 쪽지를 남기고 내려왔다.',
    },
  },
  wishing_well: {
    name: '선소원 후결제',
    description:
      '“동전 필요 없습니다! 오늘은 한 푼도 안 받아요!” 우물이 외친다. 저 아래에서 뭔가를 아주 빠르게 덧붙인다.',
    choices: {
      wealth: '부자가 되게 해 달라고 빈다',
      might: '강해지게 해 달라고 빈다',
      well: '우물의 행복을 빈다',
    },
    outcomes: {
      wealth: '두레박 가득 금화가 올라온다. 그런데 밧줄이 발목에 묶여 있다.',
      might: '힘이 넘친다. 서명한 기억은 없는데 손끝이 따끔하다.',
      well: '긴 침묵. “그런 말은 처음 들어 봐요…” 수위가 한 뼘 올라갔다.',
    },
  },
};
