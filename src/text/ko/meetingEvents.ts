import type * as english from '../en/meetingEvents';
import type { Translation } from '../translation';

export const meetingEvents: Translation<typeof english.meetingEvents> = {
  ballad_monger: {
    name: '전설 제작해 드립니다',
    description:
      '“용사가 별겁니까, 노래가 붙으면 용사지.” 음유시인은 일행의 장렬한 최후까지 벌써 써 두었다. 가능하면 이번 주 안으로 부탁한단다.',
    choices: {
      commission: '영웅 서사시를 주문한다',
      truth: '술 한잔 사며 사실대로 말한다',
      chorus: '후렴은 직접 부른다',
    },
    outcomes: {
      commission: '노래가 일행보다 먼저 다음 마을에 닿았다. 이제 가사대로 사는 수밖에 없다.',
      truth: '“뭘 어쨌다고요?” 말로 풀어 놓고 보니, 그때 그 실수가 제법 기술 같다.',
      encore: '동전이 쏟아진다. 2절은 하지 말아 달라는 뜻이란다.',
      turnips: '올해 이 마을은 순무가 풍년이다. 피하는 법 하나는 확실히 배웠다.',
    },
  },
  prophecy_booth: {
    name: '선택받은 자 (공석)',
    description:
      '점쟁이가 대예언서를 펼친다. 이름 적는 칸이 비어 있다. “예전엔 미리 적어 뒀는데, 자꾸들 죽어서 말이야.”',
    choices: {
      forge: '빈칸에 슬쩍 이름을 쓴다',
      exchange: '팔자를 교환한다',
      tear: '누가 쓴 예언인지 캐묻는다',
    },
    outcomes: {
      stamped: '운명은 본인 확인을 하지 않았다. 가입 선물이 훌륭하다.',
      fined: '그럴 줄 알았단다. 점쟁이니까. 벌로 장비 하나를 압수당했다.',
      exchange: '창고에서 거의 새것인 팔자를 꺼내 준다. 전 주인이 사흘밖에 못 썼단다.',
      tear: '“보통은 일이 끝난 다음에 써.” 많은 것이 이해되기 시작한다.',
    },
  },
  pond_spirit: {
    name: '이 도끼가 네 도끼냐',
    description:
      '연못에서 산신령이 금도끼와 은도끼를 들고 솟아오른다. 머리에는 혹이 나 있다. 아무것도 빠뜨린 적 없는데 일단 묻고 본다.',
    choices: {
      honest: '“둘 다 아닙니다”',
      fib: '“둘 다 제 겁니다”',
      drop: '유물을 일부러 빠뜨린다',
    },
    outcomes: {
      honest: '산신령이 감동한다. 도끼는 전시용이라며 약수 한 사발과 노잣돈을 준다.',
      believed: '삼백 년째 들고 있느라 팔이 아팠단다. 아무거나 가져가라고 한다.',
      soaked: '“그러냐. 그럼 삼백 년 치 보관료를 내거라.”',
      both: '산신령이 엉뚱한 유물 두 개를 들고 올라온다. 혹도 두 개가 되었다.',
      lunch: '한참 조용하더니 동전 몇 닢과 쪽지가 떠오른다. “이건 내가 쓰마.”',
    },
  },
};
