import type * as english from '../en/events';
import type { Translation } from '../translation';
import { landEvents } from './landEvents';
import { meetingEvents } from './meetingEvents';
import { placeEvents } from './placeEvents';

export const event: Translation<typeof english.event> = {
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
  upgradeCards: '무작위 카드 {{count}}장 강화',
  attribute: {
    str: '모든 히어로 힘 +{{amount}}',
    agi: '모든 히어로 민첩 +{{amount}}',
    int: '모든 히어로 지능 +{{amount}}',
  },
  level: '쓰러지지 않은 히어로 레벨 +1',
  revive: '쓰러진 히어로 모두 부활',
  recruit: '네 번째 히어로 선택',
};
