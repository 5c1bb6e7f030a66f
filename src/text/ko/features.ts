import type * as english from '../en/features';
import type { Translation } from '../translation';

export const feature: Translation<typeof english.feature> = {
  hill: { name: '언덕' },
  ford: { name: '여울' },
  thicket: { name: '덤불' },
  powder: { name: '화약통' },
  ice: { name: '빙판' },
  drift: { name: '눈더미' },
  crystal: { name: '서리 수정' },
  vent: { name: '용암 분출구' },
  runes: { name: '피의 마법진' },
};

export const featureSign: Translation<typeof english.featureSign> = {
  says: '{{name}}: {{effect}}',
  damage: '적에게 피해 {{amount}}',
  stun: '{{seconds}}초 기절',
  bothSides: '땅을 밟고 있다면 적도 아군도 똑같이',
  slippery: '밀려난 적은 반대편 끝까지 미끄러집니다',
  struck: '카드로 곁을 치면 터집니다. 히어로는 피해 {{amount}}',
  shelled: '포탄이나 주문에 맞으면 터집니다. 아군은 피해 {{amount}}',
  device: '직접 누르거나 주문 옆의 버튼을 누르세요',
  resting: '{{seconds}}초 뒤에 다시 쓸 수 있습니다',
  erupts: '{{seconds}}초마다 또는 맞으면 분출. 히어로는 피해 {{amount}}',
};
