import type { fieldLabel as english } from '../en/fieldLabel';
import type { Translation } from '../translation';

export const fieldLabel: Translation<typeof english> = {
  field: '전장',
  rift: '균열',
  guarded: '균열 방어 중',
  levelUp: '레벨 {{level}}!',
  dodged: '회피',
  hits_other: '{{count}}회 적중',
  foes_other: '적 {{count}}',
  friends_other: '아군 {{count}}',
  slain: '즉사!',
};
