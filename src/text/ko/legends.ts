import type * as english from '../en/legends';
import type { Translation } from '../translation';

export const legend: Translation<typeof english.legend> = {
  title: '전설',
  where: '{{chapter}}, {{fight}}, 웨이브 {{wave}}.',
  whereWon: '{{chapter}}, {{fight}}.',
  somewhere: '이제는 어느 지도에도 없는 길이었다.',
  and: '{{first, 와/과}} {{last}}',
  ending: {
    won: '{{name, 은/는}} {{names, 와/과}} 함께 그곳에서 살아 돌아왔다.',
    party_wiped: '{{name, 은/는}} 그곳에서 {{names}} 곁에 쓰러졌다.',
    wagon_destroyed: '{{name, 은/는}} 그곳에서 {{names, 와/과}} 함께 수레가 부서지는 것을 보았다.',
    no_lives: '{{name, 은/는}} 그곳에서 {{names, 와/과}} 함께 버텼지만 길을 내주었다.',
    gave_up: '{{name, 은/는}} 그곳에서 {{names, 와/과}} 함께 무기를 내려놓았다.',
  },
  shade: {
    fallen: '망령은 그날을 줄곧 곱씹어 왔고, 딱 한 판만 더 하고 싶어 한다.',
    victor: '이것은 그날의 노래일 뿐이지만, 하도 많이 불려서 이제 무기도 든다.',
    namesake: '우리 쪽 {{name, 은/는}} 닮았다는 말은 꺼내지 말아 달라고 한다.',
    duel: '그 시절의 덱과 결투',
  },
  keepsake: { card: '아끼던 카드: {{name}}', item: '쓰던 장비: {{name}}' },
  recruit: {
    badge: '전설',
    fallen: '알고 보니 노래가 과장한 것이었다.',
    victor: '은퇴는 체질에 맞지 않았다.',
    rusty_other: '몸이 굳어 레벨이 {{count}} 낮습니다.',
  },
  hall: {
    won: '승리',
    fell: '쓰러짐',
    about: '전당에는 전설이 {{most}}명까지 남고, 다음 원정길에 나타납니다.',
    dismiss: '쉬게 하기',
    dismissTitle: '이 전설을 쉬게 할까요?',
    dismissWarning: '{{name, 이/가}} 전당을 떠나 새 원정에 나타나지 않습니다. 되돌릴 수 없습니다.',
    emptyTitle: '받침대가 비어 있습니다',
    emptyBody:
      '원정에서 이겼거나, 특성이나 직업을 얻고 쓰러진 히어로가 여기에 섭니다. 가만히 있지 못하는 이도 있어서, 다음 길에서 마주칠지도 모릅니다.',
  },
};

export const shadeEvent: Translation<typeof english.shadeEvent> = {
  name: '낯익은 망령',
  choices: {
    duel: '마지막 한 판을 받아 준다',
    listen: '이야기를 끝까지 듣는다',
    vigil: '함께 불침번을 선다',
  },
  outcomes: {
    won: '망령은 오래 풀던 셈이 맞아떨어진 듯 고개를 끄덕이고, 비석 위에 무언가를 남긴다.',
    lost: '망령은 뛸 듯이 기뻐하다가 머쓱해한다. 일으켜 주려 하지만 손이 통과한다.',
    listen: '동틀 때까지 이어지고, 말할 때마다 적이 늘어난다. 한 대목은 쓸모가 있다.',
    vigil: '어차피 깨어 있다며 불침번을 혼자 다 선다. 몇 주 만에 푹 잤다.',
  },
};

export const shadeSpeech: Translation<typeof english.shadeSpeech> = {
  opening: '“네가 가르쳐 준 기술이다. 기억하는지 보자.”',
  won: '“그때 그렇게 했어야 했구나.”',
  lost: '“아직 안 죽었군. 아, 죽었지.”',
};
