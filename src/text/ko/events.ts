import type * as english from '../en/events';
import type { Translation } from '../translation';
import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';
import { challengeEvents } from './challengeEvents';
import { bargainEvents } from './bargainEvents';
import { shadeEvent } from './legends';
import { sequelEvents } from './sequelEvents';

export const event: Translation<typeof english.event> = {
  shade: shadeEvent,
  ...meetingEvents,
  ...placeEvents,
  ...landEvents,
  ...sequelEvents,
  ...bargainEvents,
  ...challengeEvents,
};

export const eventEffects: Translation<typeof english.eventEffects> = {
  nothing: '아무 일도 없음',
  goldGained: '골드 +{{amount}}',
  goldLost: '골드 최대 {{amount}} 잃음',
  purseGained: '가진 골드의 {{percent}}% 획득 ({{amount}})',
  purseLost: '가진 골드의 {{percent}}% 잃음 ({{amount}})',
  healthGained: '히어로 체력 {{amount}}% 회복',
  healthLost: '히어로 체력 {{amount}}% 감소',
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
  upgradeCards_other: '무작위 카드 {{count}}장 강화',
  attribute: {
    str: '모든 히어로 힘 +{{amount}}',
    agi: '모든 히어로 민첩 +{{amount}}',
    int: '모든 히어로 지능 +{{amount}}',
  },
  level: '쓰러지지 않은 히어로 레벨 +1',
  revive: '쓰러진 히어로 모두 부활',
  recruit: '네 번째 히어로 선택',
  scar: '흉터: {{name}}',
  trait: '특성: {{name}}',
  curse: '저주: {{name}}',
  liftCurses: '모든 저주 해제',
  potion: '물약: {{name}}',
  module: '수레 장치 1개',
  duel: {
    against: '결투: {{foes}}',
    turnLimit: '{{turns}}턴 안에 승리',
    handicap: '덱에 {{name}} {{amount}}장',
    unaided: '유물·물약 금지',
    won: '승리',
    lost: '패배',
    wounds: '부상',
    woundsNote: '지금 다친 그대로 싸우고, 결투에서 입은 부상도 남습니다. 져도 체력 1은 남습니다.',
  },
  needs: '필요: {{keys}}',
  orNeeds: '{{first}} 또는 {{last}}',
  heroOpens: '{{name}}: {{key}}',
  wagonOpens: '수레: {{key}}',
  who: '누가 나설까요?',
  remembered: '이 일은 여기서 끝나지 않을 것 같다.',
  sequelDue: '지난 인연이 기다립니다: {{name}}',
};
