import type * as english from '../en/events';
import type { Translation } from '../translation';
import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';

export const event: Translation<typeof english.event> = {
  wandering_hero: {
    name: '용사 구직 중',
    description:
      '낯선 이 셋이 모닥불 앞에 팻말 하나를 세워 두었다. “밥 주면 세상 구해 드림.” 예언에 이름이 오른 사람은 아무도 없다. 수레에는 빈자리가 딱 하나 있다.',
    choices: {
      hire: '선금을 준다',
      spar: '면접은 칼로 본다',
      chat: '무용담만 나누고 떠난다',
    },
    outcomes: {
      hire: '동전이 눈 깜짝할 새 사라진다. 손이 저렇게 빠르다니, 기대해 볼 만하다.',
      spar: '셋 다 합격이다. 면접관들은 며칠 앓아눕게 생겼다.',
      chat: '대부분 허풍이었지만, 기술 하나는 진짜였다.',
    },
  },
  old_shrine: {
    name: '낡은 사당',
    description:
      '어느 신을 모시는지 아무도 모른다. 신 본인도 잊은 듯하다. 방석 하나, 얼룩진 그릇 하나, 지키는 이 없는 헌금함이 놓여 있다.',
    choices: {
      pray: '아무 신께나 기도한다',
      bleed: '그릇에 피를 바친다',
      borrow: '헌금함에서 좀 빌린다',
    },
    outcomes: {
      pray: '따스한 빛이 내린다. 오랜만의 손님이 어지간히 반가운 모양이다.',
      bleed: '그냥 빗물 받는 그릇이었다. 민망해진 신이 뭐라도 하나 쥐여 준다.',
      unseen: '신은 외출 중이었다. 차용증은 써 두었다.',
      smitten: '마른하늘에서 수레로 벼락이 떨어진다. 신은 집에 있었다.',
    },
  },
  gambling_goblin: {
    name: '정직한 고블린',
    description:
      '고블린이 그루터기 위에서 컵 세 개를 돌린다. “속임수 절대 없음.” 아무도 묻지 않았는데. 소매에서 달그락 소리가 난다.',
    choices: {
      small: '조금만 건다',
      big: '특등 상품을 노린다',
      shake: '거꾸로 들고 턴다',
    },
    outcomes: {
      small_won: '고른 컵에 콩이 있다. 고블린이 더 놀란 얼굴이다.',
      small_lost: '콩이 없다. 고블린이 뭔가를 우물거린다.',
      big_won: '속임수를 반대로 쓰고 만 고블린이 울면서 상품을 내준다.',
      big_lost: '컵을 든다. 콩이 없다. 고개를 든다. 고블린도 없다.',
      shaken: '돈주머니 하나, 콩 아홉 알, 그리고 네 번째 컵이 떨어진다.',
      cousins: '주변의 덤불은 전부 그의 사촌들이었다.',
    },
  },
  broken_bridge: {
    name: '다리였던 것',
    description:
      '다리 양 끝은 아주 멀쩡하다. 가운데가 없을 뿐이다. 그 옆에서 목수가 휘파람을 분다. 톱이 수상하게 따끈하다.',
    choices: {
      mend: '목수에게 맡긴다',
      jump: '수레째 뛰어넘는다',
      ford: '강을 걸어서 건넌다',
    },
    outcomes: {
      mend: '없어진 널빤지가 곧바로 나온다. 남은 것은 수레에 덧대 준다.',
      landed: '수레가 하늘을 날았다. 그 짧은 순간에 모두가 한 뼘씩 자랐다.',
      fell: '거의 다 넘을 뻔했다.',
      ford: '물이 뼛속까지 시리다. 먼저 뛰어넘으려던 누군가의 짐이 발에 차인다.',
    },
  },
  hot_spring: {
    name: '노천 온천',
    description:
      '푸른 물 위로 김이 오른다. 펄펄 끓는 깊은 곳에서 뭔가 반짝인다. 원숭이들이 나란히 앉아 짐 보따리를 점잖게 구경한다.',
    choices: {
      soak: '느긋하게 몸을 담근다',
      dive: '반짝이는 것을 건진다',
      bottle: '물을 병에 담아 판다',
    },
    outcomes: {
      rested: '한 시간쯤은 세상이 알아서 버텨 줄 것이다.',
      robbed: '몸이 날아갈 듯 가볍다. 지갑도 그렇다.',
      treasure: '삶은 문어처럼 익었지만, 익은 보람은 있었다.',
      spoon: '숟가락이었다.',
      bottle: '“용사의 목욕물”이 완판되었다. 깊이 생각하지 않기로 한다.',
    },
  },
  cursed_chest: {
    name: '지극히 평범한 상자',
    description:
      '길 한복판에 상자가 있다. “저주 안 걸림”이라고 적혀 있다. 숨을 쉬긴 하는데, 아주 조금만 쉰다.',
    choices: {
      open: '적힌 대로 믿는다',
      exorcise: '사제를 부른다',
      leave: '빙 돌아간다',
    },
    outcomes: {
      bluff: '정말 저주는 없었다. 보물 위에서 고슴도치가 자고 있었을 뿐이다.',
      teeth: '저주는 아니었다. 배가 고팠을 뿐이다. 그래도 금니 몇 개는 건졌다.',
      exorcise: '사제가 등을 두드리자 상자가 뭔가를 토해 낸다.',
      leave: '상자는 한참을 따라오다가 한숨을 쉬고 도로 주저앉는다.',
    },
  },
  travelling_smith: {
    name: '떠돌이 대장장이',
    description:
      '모루를 옆구리에 낀 대장장이가 말한다. “나는 비싸고, 얘는 공짜.” 그 견습생은 망치를 거꾸로 쥐고 있다.',
    choices: {
      master: '대장장이에게 맡긴다',
      apprentice: '견습생에게 기회를 준다',
      axle: '수레 삐걱대는 소리를 물어본다',
    },
    outcomes: {
      master: '망치질은 딱 세 번. 어디를 칠지 아는 값이다.',
      gifted: '망치는 거꾸로였지만 솜씨는 훌륭하다. 대장장이도 만들어지는 모양이다.',
      puddle: '아주 반짝이는 쇳물 한 국자를 돌려받았다.',
      axle: '대장장이가 수레를 한 번 걷어찬다. 새것처럼 굴러간다.',
    },
  },
  sword_in_stone: {
    name: '바위에 꽂힌 검',
    description:
      '“타고난 자만이 이 검을 뽑으리라.” 일행 중에 뭘 타고난 사람은 없다. 그런데 바위 밑에 뭔가 깔려 있는 것 같다.',
    choices: {
      pull: '다 같이 당긴다',
      carry: '바위째 들고 운동한다',
      tickets: '도전료를 받는다',
    },
    outcomes: {
      drawn: '검은 그대로인데 바위가 뒤집혔다. 지난번 선택받은 자의 짐이 나온다.',
      stuck: '드디어 뚝 소리가 났다. 허리에서.',
      carry: '열두 번씩 다섯 세트. 운명도 꾸준함은 못 이긴다.',
      tickets: '왕자 열한 명이 돈을 내고, 실패하고, 한 판 더 하겠다고 한다.',
    },
  },
  mushroom_ring: {
    name: '버섯 고리',
    description:
      '폭신한 이끼 위에 빨간 버섯과 파란 버섯이 동그랗게 돋아 있다. 도감에서 하필 그 쪽만 누가 뜯어 먹었다.',
    choices: {
      red: '빨간 버섯을 끓인다',
      blue: '파란 버섯을 끓인다',
      nap: '이끼에서 낮잠만 잔다',
    },
    outcomes: {
      quick: '세상이 갑자기 느려 보인다.',
      sick: '엄청나게 빨라지긴 했다. 풀숲으로 달려가는 동안만.',
      wise: '우주의 이치를 전부 깨달았다. 깨고 나서도 조금은 기억난다.',
      fleeced: '정신을 차려 보니 요정에게서 구름 한 채를 분양받았다.',
      nap: '아무 일도 일어나지 않았다. 최고였다.',
    },
  },
  tax_collector: {
    name: '세금 징수원',
    description:
      '“세상을 구하신다고요? 그럼 개인 사업자시네요.” 그는 여기까지 혼자 따라왔다. 어떤 괴물도 감히 그를 건드리지 못했다.',
    choices: {
      pay: '순순히 낸다',
      argue: '괴물을 경비로 처리한다',
      flee: '도랑으로 달아난다',
    },
    outcomes: {
      pay: '세금을 낸 사람은 처음이란다. 그가 울먹이며 왕실 의원과 수레 장인을 불러 준다.',
      refund: '두 번 검산한 그의 얼굴이 하얘진다. 환급이다.',
      audit: '“괴물한테 영수증은 받으셨습니까?”',
      flee: '무사히 달아났다. 수레 부품 몇 개는 남아서 조사를 받는다.',
    },
  },
  old_master: {
    name: '늙은 사범',
    description:
      '노인이 누덕누덕 기운 허수아비 옆 바위에 서 있다. “다들 나더러 타고났다더군. 그 소리 듣는 데 사십 년 걸렸어.”',
    choices: {
      drill: '새벽까지 수련한다',
      listen: '차를 마시며 가르침을 듣는다',
      challenge: '대련을 청한다',
    },
    outcomes: {
      drill: '울타리를 칠하고 지붕을 고쳤다. 분하게도 정말 강해졌다.',
      listen: '“무릎을 굽혀.” 거의 모든 문제의 답이었다.',
      touch: '소매 끝을 스쳤다. 노인은 물려줄 사람을 오래 기다렸다고 한다.',
      broom: '노인은 바위에서 내려오지도 않았다. 일행만 몇 번이고 날아갔을 뿐이다.',
    },
  },
  phoenix_nest: {
    name: '불사조의 둥지',
    description:
      '둥지가 활활 타고 있다. 별일 없다는 뜻이다. 주인은 자리를 비웠고, 안에는 아홉 번의 생 동안 모은 반짝이는 것들이 가득하다.',
    choices: {
      bask: '곁에서 불을 쬔다',
      rummage: '둥지를 뒤진다',
      embers: '황금 불씨를 움켜쥔다',
    },
    outcomes: {
      bask: '포기했던 곳까지 온기가 스며든다.',
      keepsake: '알껍데기 밑에 불에도 상하지 않은 물건이 있다.',
      mother: '갑자기 해가 떴다. 해가 아니었다.',
      embers: '불씨가 식자 진짜 금이 되었다. 눈썹은 다시 자란다.',
    },
  },
  ...meetingEvents,
  ...placeEvents,
  ...landEvents,
};

export const eventEffects: Translation<typeof english.eventEffects> = {
  nothing: '아무 일도 없음',
  goldGained: '골드 +{{amount}}',
  goldLost: '골드 최대 {{amount}} 잃음',
  purseGained: '가진 골드의 {{percent}}% 획득 ({{amount}})',
  purseLost: '가진 골드의 {{percent}}% 잃음 ({{amount}})',
  healthGained: '용사 체력 {{amount}}% 회복',
  healthLost: '용사 체력 {{amount}}% 감소',
  wagonGained: '수레 체력 {{amount}} 회복',
  wagonLost: '수레 체력 {{amount}} 감소',
  plating: '수레 최대 체력 +{{amount}}',
  item: {
    common: '일반 장비 1개',
    rare: '희귀 장비 1개',
    epic: '영웅 장비 1개',
  },
  loseItem: '무작위 장비 1개 잃음',
  relic: '무작위 유물 1개',
  loseRelic: '무작위 유물 1개 잃음',
  card: '무작위 카드 1장',
  upgradeItems: '착용 장비 최대 {{count}}개 강화',
  upgradeCards: '무작위 카드 {{count}}장 강화',
  attribute: {
    str: '모든 용사 힘 +{{amount}}',
    agi: '모든 용사 민첩 +{{amount}}',
    int: '모든 용사 지능 +{{amount}}',
  },
  level: '쓰러지지 않은 용사 레벨 +1',
  revive: '쓰러진 용사 모두 부활',
  recruit: '네 번째 용사 선택',
};
