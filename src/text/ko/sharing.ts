import type * as english from '../en/sharing';
import type { Translation } from '../translation';

export const daily: Translation<typeof english.daily> = {
  roadOf: '오늘의 길 {{date}}',
  practiceOf: '오늘의 길 {{date}} (연습)',
  fresh: '오늘은 모두가 이 길을 걷습니다. 첫 도전만 기록됩니다.',
  going: '첫 도전이 진행 중입니다. 자정을 넘겨도 오늘의 기록으로 남습니다.',
  givenUp: '오늘의 첫 도전을 포기했습니다. 이제부터는 연습입니다.',
  won: '오늘은 {{score, number}}점으로 승리했습니다. 이제부터는 연습입니다.',
  lost: '오늘은 {{score, number}}점에서 쓰러졌습니다. 이제부터는 연습입니다.',
  setOut: '출발',
  practise: '연습하기',
  continueDay: '{{date}} 이어하기',
  streak_other: '{{count}}일 연속 도전',
  week: '지난 7일',
  outcome: { won: '승리', lost: '패배', begun: '시작함', missed: '도전 안 함' },
};

export const share: Translation<typeof english.share> = {
  word: '공유',
  button: '맹세와 공유',
  title: '이번 길',
  expedition: '원정',
  ending: {
    won: '{{score, number}}점으로 승리',
    lost: '{{score, number}}점에서 쓰러짐',
    going: '아직 걷는 중, 지금까지 {{score, number}}점',
  },
  copyLink: '링크 복사',
  copyAll: '모두 복사',
  copied: '복사했습니다.',
  copyYourself: '브라우저가 복사를 허용하지 않습니다. 선택해 두었으니 직접 복사하세요.',
  verified: '검증된 점수: {{score, number}}',
};

export const link: Translation<typeof english.link> = {
  title: '공유받은 길',
  invitation: '누군가 이 길을 걸었고, 혼자만 고생할 수는 없다고 합니다.',
  firstTry: '오늘의 길입니다. 출발하면 첫 도전으로 기록됩니다.',
  practice: '{{date}}의 길입니다. 출발하면 연습이 됩니다.',
  decline: '다음에',
  replaces: {
    expedition: '저장된 원정이 있습니다. 이 길이 그 자리를 대신합니다.',
    trials: '진행 중인 시련이 있습니다. 이 시련이 그 자리를 대신합니다.',
    daily: '진행 중인 오늘의 길을 포기하게 됩니다. 첫 도전 기회는 돌아오지 않습니다.',
  },
  unchanged: '아무것도 바뀌지 않았습니다.',
  fault: {
    too_long: '링크가 너무 깁니다. 게임이 만드는 링크는 {{longest, number}}자를 넘지 않습니다.',
    not_a_link: '링크에 길이 아닌 다른 것이 들어 있습니다.',
    cut_short: '링크가 중간에 잘렸습니다. 전체 링크를 다시 받으세요.',
    damaged: '링크가 손상되었습니다. 오는 길에 일부가 바뀌거나 빠졌습니다.',
    newer_version: '더 새로운 버전의 게임에서 만든 링크입니다.',
    wrong_field: '링크의 “{{what}}” 항목이 없거나, 너무 길거나, 잘못되었습니다.',
    unknown_race: '이 게임에 없는 종족이 든 링크입니다: “{{what}}”.',
    unknown_class: '이 게임에 없는 클래스가 든 링크입니다: “{{what}}”.',
    unknown_oath: '이 모드에서 할 수 없는 맹세가 든 링크입니다: “{{what}}”.',
    future_day: '{{what}}의 길로 가는 링크인데, 이 기기의 시계로는 아직 그날이 오지 않았습니다.',
  },
};
