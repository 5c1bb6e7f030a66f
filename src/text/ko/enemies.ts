import type * as english from '../en/enemies';
import type { Translation } from '../translation';
import { bossEnemies } from './bossEnemies';
import { tricksters } from './tricksters';

export const enemy: Translation<typeof english.enemy> = {
  goblin: {
    name: '고블린',
    description: '혼자서는 약하지만 혼자 오는 법이 없습니다. 범위 공격에 약합니다.',
  },
  wolf: { name: '늑대', description: '방어선을 그대로 지나쳐 달립니다. 늦추거나 막아 세우세요.' },
  orc: { name: '갑옷 오크', description: '칼과 화살은 튕겨 내지만 마법에는 약합니다.' },
  goblin_archer: { name: '고블린 궁수', description: '멀리서 화살을 쏘지만 한 방이면 쓰러집니다.' },
  bat: { name: '박쥐', description: '병사와 포탄 위로 날아갑니다. 화살이나 마법으로 잡으세요.' },
  shaman: {
    name: '주술사',
    description: '동료를 치유하고 마법에 강합니다. 물리 공격으로 먼저 잡으세요.',
  },
  sapper: {
    name: '폭파병',
    description: '히어로는 무시하고, 처음 가로막은 것과 함께 터집니다. 멀리서 잡으세요.',
  },
  slime: { name: '슬라임', description: '쓰러지면 셋으로 갈라집니다. 범위 공격을 준비하세요.' },
  barricade: {
    name: '방책',
    description: '히어로는 넘어갈 수 있습니다. 수레는 못 넘으니 부숴 주세요.',
  },
  fury_totem: {
    name: '분노의 토템',
    description: '서 있는 동안 모든 적이 더 세게 때립니다. 히어로가 다가가야 결계가 풀립니다.',
  },
  gale_totem: {
    name: '질풍의 토템',
    description: '서 있는 동안 모든 적이 더 빨리 달립니다. 히어로가 다가가야 결계가 풀립니다.',
  },
  stone_totem: {
    name: '바위의 토템',
    description: '다른 토템까지, 모든 적을 단단하게 만듭니다. 히어로가 다가가야 결계가 풀립니다.',
  },
  ruin_totem: {
    name: '파괴의 토템',
    description: '수레에 맺힌 원한을 모두와 나눕니다. 히어로가 다가가야 결계가 풀립니다.',
  },
  slimelet: { name: '꼬마 슬라임', description: '작고 빠르지만 아주 무릅니다.' },
  skeleton: {
    name: '해골 병사',
    description: '투사체가 갈비뼈 사이로 빠집니다. 근접 공격이 잘 듣습니다.',
  },
  frost_spider: {
    name: '서리 거미',
    description: '빠르고, 물리면 느려집니다. 물리 공격에 약합니다.',
  },
  ice_golem: {
    name: '얼음 골렘',
    description: '느린 벽 같은 적으로, 주먹이 주변까지 휩씁니다. 마법으로 녹이세요.',
  },
  harpy: {
    name: '하피',
    description: '멀리서부터 히어로를 노려 날아듭니다. 화살이나 마법으로 잡으세요.',
  },
  wraith: {
    name: '망령',
    description: '생명을 빨아들이고 물리 공격이 거의 통하지 않습니다. 마법과 독에 약합니다.',
  },
  necromancer: {
    name: '강령술사',
    description: '쓰러질 때까지 해골을 일으킵니다. 물리 공격에 약합니다.',
  },
  mammoth: {
    name: '전투 매머드',
    description: '히어로는 거들떠보지 않고 목표만 짓밟습니다. 길을 막아서세요.',
  },
  imp: { name: '임프', description: '붙잡아도 순간이동으로 빠져나갑니다. 원거리에서 잡으세요.' },
  hellhound: {
    name: '지옥견',
    description: '다치면 미쳐 날뜁니다. 물리 공격으로 단숨에 끝내세요.',
  },
  dark_knight: {
    name: '암흑 기사',
    description: '주변의 적에게 방어를 줍니다. 마법과 독이 잘 듣습니다.',
  },
  gargoyle: { name: '가고일', description: '날아다니는 돌덩이입니다. 마법이 가장 잘 듣습니다.' },
  warlock: {
    name: '흑마법사',
    description: '뒤에서 동료를 빠르게 만듭니다. 물리 공격에 약합니다.',
  },
  siege_beast: {
    name: '공성 괴수',
    description: '멀리서 포격하며 다가오지 않습니다. 나가서 잡으세요.',
  },
  cutpurse: {
    name: '소매치기 너구리',
    description: '찌를 때마다 골드를 훔쳐 갑니다. 다가오기 전에 쏘아 잡으세요.',
  },
  rime_hog: {
    name: '고드름도치',
    description: '맞을 때마다 고드름 가시로 곁에 있는 모두를 찌릅니다. 멀리서 공격하세요.',
  },
  mirage_fox: {
    name: '신기루 여우',
    description: '한 번 다치면 다음 두 번의 공격을 피합니다. 독이나 강한 한 방으로 잡으세요.',
  },
  bone_herald: {
    name: '해골 기수',
    description: '깃발 곁의 적이 더 세게 때립니다. 무리 한가운데서 쓰러뜨리면 모두 기절합니다.',
  },
  frost_hag: {
    name: '서리 할멈',
    description: '가장 가까운 타워를 얼립니다. 물리 공격에 약하니 히어로나 병사를 보내세요.',
  },
  bombardier: {
    name: '폭탄 마귀',
    description: '히어로가 선 자리에 폭탄을 던집니다. 비켜선 뒤, 터지길 기다리는 틈에 치세요.',
  },
  magma_snail: {
    name: '용암 달팽이',
    description: '지나간 자리가 불타니 막아서지 마세요. 화살로 껍데기를 깨는 것이 좋습니다.',
  },
  gazer: {
    name: '외눈 마물',
    description:
      '눈길이 닿은 대상은 피해를 더 받습니다. 그 히어로는 뒤로 빼고 물리 공격으로 잡으세요.',
  },
  firebird: {
    name: '불새',
    description: '쓰러지면 알이 되었다가 한 번 되살아납니다. 쏘아 떨어뜨린 뒤 알까지 깨세요.',
  },
  firebird_egg: {
    name: '불새의 알',
    description: '몇 초 뒤에 부화합니다. 그 전에는 아무것도 못 하니 서둘러 깨세요.',
  },
  ...bossEnemies,
  ...tricksters,
  alpha_wolf: {
    name: '회색갈기',
    description: '일직선으로 돌진하고 무리를 부릅니다. 옆으로 피하세요.',
  },
  ogre_king: {
    name: '오우거 왕',
    description: '주변 땅을 내리치고, 화가 나면 바위를 던집니다. 물러서세요.',
  },
  frost_troll: {
    name: '서리 트롤',
    description: '모든 히어로에게 얼음을 떨어뜨리고 스스로 회복합니다. 계속 움직이세요.',
  },
  lich_queen: {
    name: '리치 여왕',
    description: '서리 고리는 여왕 바로 곁만 비껴갑니다. 안으로 파고드세요.',
  },
  ember_drake: {
    name: '잿불 드레이크',
    description: '한동안 타오르는 불길을 일직선으로 뿜습니다. 불길에서 벗어나세요.',
  },
  demon_king: {
    name: '마왕',
    description: '세 가지 모습으로 점점 강해집니다. 바닥을 잘 보세요.',
  },
};

export const enemyRole: Translation<typeof english.enemyRole> = {
  grunt: { name: '무리' },
  runner: { name: '고속' },
  armoured: { name: '중장갑' },
  ranged: { name: '원거리' },
  flier: { name: '비행' },
  support: { name: '지원' },
  breaker: { name: '파괴자' },
  splitter: { name: '분열' },
  fixture: { name: '구조물' },
  boss: { name: '보스' },
};

export const mutation: Translation<typeof english.mutation> = {
  thick_hide: { name: '두꺼운 가죽' },
  splitting: { name: '분열' },
  wrecker: { name: '수레 파괴' },
  swift: { name: '신속' },
  ironclad: { name: '철갑' },
  regenerating: { name: '재생' },
  volatile: { name: '폭발성' },
  venomous: { name: '맹독' },
  elusive: { name: '잔상' },
  shielded: { name: '보호막' },
  vengeful: { name: '복수심' },
  frostbound: { name: '서리 심장' },
};
