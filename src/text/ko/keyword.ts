import type * as english from '../en/keyword';
import type { Translation } from '../translation';
import { cardKeyword } from './cardWords';

export const keyword: Translation<typeof english.keyword> = {
  block: { name: '방어', description: '다음 턴이 시작될 때까지 피해를 막습니다.' },
  poison: {
    name: '독',
    description:
      '방어를 무시하고 수치만큼 피해를 준 뒤 1 줄어듭니다. 결투에서는 턴마다, 전장에서는 1초마다 작용하며 카드 위력에 따라 커집니다.',
  },
  weak: { name: '약화', description: '공격 피해가 {{dealt}}% 줄어듭니다. 턴마다 1 감소합니다.' },
  vulnerable: {
    name: '취약',
    description: '공격으로 받는 피해가 {{taken}}% 늘어납니다. 턴마다 1 감소합니다.',
  },
  strength: {
    name: '괴력',
    description:
      '전투가 끝날 때까지 공격의 타격마다 수치만큼 피해를 더합니다. 전장의 히어로는 힘도 그만큼 오릅니다.',
  },
  thorns: {
    name: '가시',
    description:
      '공격받을 때마다 공격자에게 수치만큼 피해를 줍니다. 전장에서는 카드 위력에 따라 커집니다.',
  },
  dodge: {
    name: '회피',
    description: '하나당 다음 공격의 타격 한 번을 피합니다. 고정 피해와 독은 피하지 못합니다.',
  },
  focus: { name: '집중', description: '하나당 다음 공격 카드의 모든 피해가 두 배가 됩니다.' },
  burn: {
    name: '화상',
    description:
      '공격에 맞을 때마다 수치만큼 고정 피해를 받은 뒤 1 줄어듭니다. 전장에서는 카드 위력에 따라 커집니다.',
  },
  frost: {
    name: '서리',
    description:
      '{{freezesAt}}만큼 쌓이면 소모되어 빙결시킵니다. 다시 얼릴 때마다 {{freezesAt}}씩 더 필요합니다. 전장에서는 이동도 느려집니다.',
  },
  frozen: {
    name: '빙결',
    description:
      '결투에서는 다음 행동을 잃습니다. 전장에서는 {{haltSeconds}}초 동안 멈추며, 보스는 더 빨리 풀려납니다.',
  },
  mending: {
    name: '재생',
    description:
      '수치만큼 회복한 뒤 1 줄어듭니다. 결투에서는 턴마다, 전장에서는 1초마다 작용하며 카드 위력에 따라 커집니다.',
  },
  zeal: {
    name: '열성',
    description:
      '하나당, 회복시킬 때마다 그만큼 무작위 적에게 고정 피해를 줍니다. 체력이 가득 차 있어도 적용됩니다.',
  },
  quarry: {
    name: '사냥감',
    description: '누가 공격하든 타격마다 수치만큼 피해를 더 받습니다. 줄어들지 않습니다.',
  },
  stalwart: { name: '부동', description: '하나당 방어가 한 턴 더 유지됩니다.' },
  grit: {
    name: '투지',
    description: '전사는 맞은 횟수를 {{cap}}까지 세어 둡니다. 몇몇 카드로 되갚습니다.',
  },
  mana: {
    name: '마나',
    description:
      '마법사가 모읍니다. 카드로 먼저 쓰지 않으면 {{cap}}에서 넘치고 처음부터 다시 쌓입니다.',
  },
  tempo: {
    name: '박자',
    description: '암살자가 {{cap}}까지 모읍니다. 하나당 카드 공격의 타격마다 피해가 1 늘어납니다.',
  },
  poise: {
    name: '호흡',
    description:
      '궁수가 {{cap}}까지 모읍니다. 다음 공격 카드가 모두 쓰고, 하나당 피해가 {{boost}}% 늘어납니다.',
  },
  ...cardKeyword,
  wounded: { name: '부상', description: '체력이 절반 이하인 상태입니다.' },
  direct: {
    name: '고정 피해',
    description:
      '공격이 아니므로 괴력, 약화, 취약, 회피, 방어력의 영향을 받지 않습니다. 방어로는 막히며, 공격 카드라면 집중으로 두 배가 됩니다.',
  },
};

export const cardKind: Translation<typeof english.cardKind> = {
  attack: {
    name: '공격',
    description: '집중은 피해를 두 배로 만들고, 괴력은 타격마다 더해집니다.',
  },
  skill: { name: '스킬', description: '방어하거나, 준비하거나, 적을 방해합니다.' },
  power: { name: '파워', description: '전투가 끝날 때까지 유지되며 더미에서 빠집니다.' },
  wound: { name: '상처', description: '전투가 끝나면 사라집니다. 마음대로 버릴 수 없습니다.' },
  curse: { name: '저주', description: '제거할 때까지 덱에 남습니다. 마음대로 버릴 수 없습니다.' },
  stance: { name: '태세', description: '다른 태세로 바꿀 때까지 히어로의 전투 방식을 바꿉니다.' },
  instant: { name: '즉시 효과', description: '내는 즉시 효과가 나타나는 전술입니다.' },
  rule: { name: '전장 규칙', description: '한동안 전장의 규칙을 바꾸는 전술입니다.' },
};

export const cards: Translation<typeof english.cards> = {
  label: '{{name}}, 에너지 {{cost}}. {{text}}',
  upgraded: '{{name}}+',
  forging: '{{label}} {{value}}/{{goal}}',
  stacks: '{{name}}{{amount}}',
  empty: '카드가 없습니다.',
  pileTitle: '{{title}} ({{count}})',
  displaced: '손이 가득 차서 {{name}} 카드가 뽑을 카드 맨 위로 갑니다.',
  scaledInField: '전장에서는 피해, 방어, 회복이 히어로의 카드 위력에 따라 커집니다.',
  deck: '덱',
  drawPile: '뽑을 카드',
  discardPile: '버린 카드',
  relics: '유물',
  statuses: '상태 효과',
};
