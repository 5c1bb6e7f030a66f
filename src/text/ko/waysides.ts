import type * as english from '../en/waysides';
import type { Translation } from '../translation';

export const waysideEffect: Translation<typeof english.waysideEffect> = {
  hp: '체력 {{change}}',
  maxHp: '최대 체력 {{change}}',
  gold: '골드 {{change}}',
  relic: '유물 획득',
  card: '강화된 카드 획득',
  upgrade: '무작위 카드 강화',
  forget: '무작위 시작 카드 제거',
  copy: '얻은 카드 중 하나를 무작위로 복제',
  named: {
    relic: '{{name}} 획득',
    card: '{{name}} 획득',
    upgrade: '{{name}} 강화',
    forget: '{{name}} 제거',
    copy: '{{name}} 복제',
  },
};

export const wayside: Translation<typeof english.wayside> = {
  lost_property: {
    name: '분실물 보관소',
    description:
      '고블린이 앞선 도전자들의 분실물을 지키고 있습니다. 도전자 본인이 보관된 경우도 있습니다.',
    choices: {
      claim: '내 것이라 우기고 보관료를 낸다',
      rummage: '통 속에 손을 넣는다',
      hand_in: '분실물을 맡긴다',
    },
    outcomes: {
      claim: '“어떻게 생겼죠?” 손가락으로 가리키자 확인이 끝났습니다.',
      found: '왼쪽 장화 열한 짝 밑에서 무언가 웅웅거립니다.',
      bitten: '누군가 이빨을 잃어버렸습니다. 아직 잘 작동합니다.',
      hand_in: '고블린은 ‘찾을 사람 없음’ 칸에 넣습니다.',
    },
  },
  last_challenger: {
    name: '지난번 도전자',
    description:
      '해골이 천막을 치고 앉아 있습니다. 잠깐 숨만 고르는 중이라며, 해 줄 조언이 많답니다.',
    choices: {
      listen: '추위 속에서 끝까지 듣는다',
      inherit: '사실을 알려 준다',
    },
    outcomes: {
      listen: '그가 한 일을 빠짐없이 적고, 정반대로 하기로 합니다.',
      inherit: '“어쩐지 바람이 잘 통하더라.” 그는 지갑을 남기고 눕습니다.',
    },
  },
  goblin_bookie: {
    name: '도박사',
    description: '칠판에 당신 이름이 있습니다. 배당은 40배. 그나마 후하게 쳐준 거랍니다.',
    choices: {
      bet: '다음 도전자에게 건다',
      dive: '시범 경기에서 져 준다',
      autograph: '사인을 판다',
    },
    outcomes: {
      paid: '이겼습니다. 도박사가 울면서 돈을 셉니다.',
      fleeced: '첫 관문에서 넘어졌습니다. 문턱이었습니다.',
      dive: '상대는 짜고 치는 경기인 줄 몰랐습니다.',
      autograph: '“오늘 저녁이면 값이 훨씬 뛰겠군.”',
    },
  },
  slime_spa: {
    name: '슬라임 온천',
    description: '목욕물은 따뜻하고, 초록색이고, 당신을 반깁니다.',
    choices: {
      soak: '전신욕을 한다',
      peel: '각질 제거를 받는다',
      paddle: '발만 담근다',
    },
    outcomes: {
      soak: '새사람이 되어 나옵니다. 헌 사람은 목욕물이 조금 가졌습니다.',
      peel: '각질과 묵은 버릇과 양말 한 짝이 녹았습니다.',
      paddle: '발가락을 세어 보고 안심합니다.',
    },
  },
  orc_coach: {
    name: '개인 트레이너',
    description: '오크가 당신을 위아래로 훑어봅니다. 금방 끝납니다. 첫 수업은 무료랍니다.',
    choices: {
      lift: '큰 것을 든다',
      spar: '한 판 겨룬다',
      stretch: '무릎 핑계를 대고 몸만 푼다',
    },
    outcomes: {
      lift: '“마지막 하나.” 그는 마흔 번 말했습니다.',
      spar: '새 기술을 배웠습니다. 맞는 쪽에서요.',
      stretch: '어딘가 뚝 소리가 나더니 키가 조금 컸습니다.',
    },
  },
  imp_copyist: {
    name: '필경사',
    description: '마왕의 계약서를 베끼는 임프가 점심시간에 부업을 합니다.',
    choices: {
      order: '사본을 주문한다',
      sign: '읽지 않고 서명한다',
      proofread: '맞춤법을 봐 준다',
    },
    outcomes: {
      order: '베끼는 김에 몇 군데 고쳐 주었습니다.',
      sign: '사은품이 있습니다. 제9조도 있습니다.',
      proofread: '마왕은 육백 년째 영혼 대신 연어를 사들이고 있었습니다.',
    },
  },
  honest_chest: {
    name: '지극히 평범한 상자',
    description: '“나는 상자다.” 상자가 말합니다.',
    choices: {
      open: '믿고 열어 본다',
      feed: '카드를 한 장 던져 준다',
    },
    outcomes: {
      honest: '정말 상자였습니다. 그동안 아무도 믿어 주지 않았답니다.',
      teeth: '팔을 겨우 빼냈습니다. 잔돈도 딸려 나왔습니다.',
      feed: '상자답게 꼭꼭 씹더니 팁을 뱉어 냅니다.',
    },
  },
  understudy: {
    name: '대역 배우',
    description: '암흑 기사가 보스가 앓아누울 때를 대비해 대사를 외웁니다. 용사 역이 필요하답니다.',
    choices: {
      rehearse: '전투 장면을 맞춰 준다',
      notes: '대본 뒷장을 훔쳐본다',
      canteen: '구내식당 식권을 빌린다',
    },
    outcomes: {
      rehearse: '메소드 연기파였습니다. 출연료는 규정대로 받았습니다.',
      notes: '12쪽에 ‘용사가 절대 배우면 안 되는 기술’이 있습니다.',
      canteen: '악의 세력은 파이를 제법 잘 굽습니다.',
    },
  },
  stuck_sword: {
    name: '바위에 꽂힌 검',
    description:
      '뽑는 자는 타고난 용사랍니다. 그 밑에 작게, 용사는 타고나지 않는다고 적혀 있습니다.',
    choices: {
      pull: '그래도 당겨 본다',
      whet: '바위에 내 무기를 간다',
      tickets: '다른 사람들에게 참가비를 받는다',
    },
    outcomes: {
      chosen: '검은 안 뽑혔지만 바위째 들렸습니다. 뭐든 할 수 있을 것 같습니다.',
      back: '무언가 빠졌습니다. 허리입니다.',
      whet: '훌륭한 숫돌입니다. 다들 검만 보지요.',
      tickets: '운명 앞에는 줄이 서고, 줄에는 주머니가 있습니다.',
    },
  },
  hags_soup: {
    name: '오늘의 수프',
    description: '마녀는 그 ‘오늘’이 언제였는지 말해 주지 않습니다.',
    choices: {
      bowl: '위쪽만 한 그릇',
      seconds: '바닥에서 한 국자',
      recipe: '돈을 내고 마녀가 먹는 것을 받는다',
    },
    outcomes: {
      bowl: '닭고기 맛입니다. 마녀가 놀라는 눈치입니다.',
      hearty: '가슴에 털이 납니다. 숟가락에도요.',
      moving: '한 시간의 기억과, 학교에서 배운 무언가를 잃었습니다.',
      recipe: '샌드위치였습니다.',
    },
  },
};
