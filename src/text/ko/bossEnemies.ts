import type * as english from '../en/bossEnemies';
import type { Translation } from '../translation';

export const bossEnemies: Translation<typeof english.bossEnemies> = {
  bandit_queen: {
    name: '산적 여왕',
    description: '히어로의 무기를 훔쳐 심부름꾼에게 들려 보냅니다. 쫓아가세요.',
  },
  elder_treant: { name: '고목 장로', description: '덱에 가시를 심습니다. 손패의 잡초를 뽑으세요.' },
  spider_matriarch: {
    name: '거미 대모',
    description: '히어로를 나중에 먹으려고 싸 둡니다. 나중이 오기 전에 꺼내세요.',
  },
  drowned_admiral: {
    name: '익사한 제독',
    description: '바다를 데리고 다닙니다. 마른 땅으로 가세요.',
  },
  forge_colossus: {
    name: '용광로 거신',
    description: '타워와 수레를 쇳물로 막아 버립니다. 밸브를 찾으세요.',
  },
  bandit_runner: {
    name: '심부름꾼',
    description: '훔친 무기를 들고 달리다가 가끔 멈춰서 감상합니다.',
  },
  silk_cocoon: { name: '고치', description: '안에 히어로가 들어 있습니다. 베어 내세요.' },
  frozen_heart: { name: '얼어붙은 심장', description: '이것이 뛰는 동안 카드는 녹지 않습니다.' },
  gold_heap: {
    name: '금화 더미',
    description: '방금까지 우리 돈이었습니다. 쌓여 있는 동안 드레이크를 지켜 줍니다.',
  },
  weak_link: { name: '약한 고리', description: '어느 사슬에나 하나쯤 있습니다.' },
};
