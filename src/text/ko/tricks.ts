import type * as english from '../en/tricks';
import type { Translation } from '../translation';
import { shadeSpeech } from './legends';

export const trick: Translation<typeof english.trick> = {
  sleep: {
    title: '수면',
    rule: '{{turns}}턴 동안, 또는 공격에 다칠 때까지 잡니다. 그 공격은 {{percent}}%의 피해를 줍니다',
    intent: '계속 잠',
  },
  fuse: {
    title: '초읽기',
    rule: '{{turns}}턴마다, 숫자가 1일 때: {{effect}}',
  },
  flight: {
    title: '비행',
    rule: '공격 피해를 {{percent}}%만 받습니다. 한 턴에 {{hits}}번 맞으면 떨어져 행동하지 못합니다',
  },
  plating: {
    title: '장갑',
    rule: '공격의 타격마다 피해가 {{amount}} 줄어듭니다(최소 1)',
  },
  composure: {
    title: '여유',
    rule: '한 턴에 체력을 최대 {{hp}}만 잃습니다',
    left: '상대는 이번 턴에 체력을 {{hp}}만 더 잃습니다.',
    spent: '상대는 이번 턴에 체력을 더 잃지 않아 피해가 0입니다.',
  },
  stagger: {
    title: '불안정',
    rule: '한 턴에 체력을 {{hp}} 잃으면 행동하지 못합니다',
  },
  bodyguard: {
    title: '경호',
    rule: '살아 있는 동안 동료가 공격 피해를 {{percent}}%만 받습니다',
  },
  grudge: {
    title: '앙심',
    rule: '{{kind}} 카드를 낼 때마다 응수합니다: {{effect}}',
    repeat: '이번 턴에 직전과 같은 종류의 카드를 내면 응수합니다: {{effect}}',
  },
  split: {
    title: '끝이 아님',
    rule: '죽으면 {{enemy}} ×{{amount}} 등장',
  },
  summoned: {
    title: '소환됨',
    rule: '소환한 적이 쓰러지면 사라집니다',
  },
  reeling: {
    title: '휘청임',
    rule: '이번 턴에 행동하지 못합니다',
    intent: '휘청여서 행동하지 못함',
  },
  hoard: {
    title: '빼앗긴 카드',
    rule: '죽을 때까지 가지고 있습니다: {{cards}}',
  },
};

export const meddling: Translation<typeof english.meddling> = {
  snatch_other: '가장 비싼 카드 {{count}}장 훔치기',
  tax_other: '다음 카드 {{count}}장의 비용 +1',
  devour_other: '마지막에 버린 카드 {{count}}장 먹기',
  scatter_other: '손의 카드를 무작위로 {{count}}장 날리기',
  undo: '카드에 한 짓을 되돌림',
  news: {
    snatch: '{{cards}} 도둑맞음!',
    tax: '{{cards}} 과세!',
    devour: '{{cards}} 꿀꺽!',
    scatter: '에취! {{cards}}',
    undo: '{{cards}} 되찾음',
  },
};

export const duelSpeech: Translation<typeof english.duelSpeech> = {
  shade: shadeSpeech,
  warrior_master: {
    opening: '“네 번 치겠다. 세 번째쯤엔 뭐라도 배우도록.”',
    desperate: '“좋다. 이제 날 넘어뜨려 봐라. 아니면 계속 서 있을 테니.”',
    won: '“쓸 만하군. 이런 말은 처음 해 본다.”',
    lost: '“방패는 앞에 드는 거다. 내일 다시 와라.”',
  },
  archer_master: {
    opening: '“셋을 세지. 제자들은 대개 둘까지만 듣더군.”',
    desperate: '“셈은 할 줄 아는구나. 둘로 줄이지.”',
    won: '“날 맞혔구나. 아마 노리고 쏜 거겠지.”',
    lost: '“그 화살은 가져라. 잘 어울린다.”',
  },
  magician_master: {
    opening: '“동료 몇 분을 모셨네. 전부 나일세.”',
    desperate: '“이제 표결에 부치겠네.”',
    won: '“만장일치로 합격일세.”',
    lost: '“끝나고 나 좀 보세. 어느 나든 상관없네.”',
  },
  assassin_master: {
    opening: '“같은 수는 두 번 쓰지 마라. 두 번 말하지 않겠다.”',
    desperate: '“읽기 어려워지는군. 성가시게.”',
    won: '“오늘 일은 없었던 거다. 축하한다.”',
    lost: '“그럴 줄 알았다.”',
  },
  demon_king: {
    opening: '“이걸 위해 열 번을 싸웠나. 계단은 마음에 들던가.”',
    desperate: '“다섯을 세겠다. 여섯까지 간 적은 없다.”',
    won: '“예언이 먼저 온다고 들었는데.”',
    lost: '“다음.”',
  },
  lich_queen: {
    opening: '“신하들을 먼저 거치거라. 아주 많단다.”',
    desperate: '“전원 기립. 무덤에서 말이다.”',
    won: '“또 죽다니. 지겹구나.”',
    lost: '“월요일부터 출근하거라.”',
  },
};
