import type { codex as englishCodex, stat as englishStat } from '../en/codex';
import type { Translation } from '../translation';

export const codex: Translation<typeof englishCodex> = {
  opening: '도감을 펼치는 중…',
  chapters: '분류',
  contents: '목차',
  search: '검색',
  searchHint: '이름, 효과, 초성으로 검색',
  entries_other: '{{count}}개 항목',
  nothing: '“{{query}}” 검색 결과가 없습니다.',
  nothingHint: '이름의 일부나 ‘독’ 같은 낱말로 찾아보세요.',
  chapter: {
    cards: '카드',
    keywords: '키워드',
    relics: '유물',
    potions: '물약',
    items: '장비',
    heroes: '히어로',
    stats: '능력치',
    towers: '타워',
    enemies: '적',
    modules: '수레',
    deeds: '위업',
    mutations: '변이',
  },
  tactics: '전술',
  plainCard: '기본',
  upgradedCard: '강화',
  keyword: '키워드',
  status: '상태',
  cardKind: '카드 종류',
  usedBy: '관련 카드',
  names: '{{names}}',
  effect: '효과',
  anyFight: '전장과 결투',
  fieldOnly: '전장 전용',
  price: '가격',
  perUpgrade: '강화할 때마다',
  race: '종족',
  heroClass: '클래스',
  job: '직업',
  jobs: '전직',
  passive: '패시브',
  perLevel: '레벨이 오를 때마다',
  signature: '대표 카드',
  attribute: '기본 능력치',
  combatStat: '전투 능력치',
  attackOf: '{{name}} 공격력',
  towerKind: { archer: '궁수', barracks: '병영', mage: '마법', artillery: '포병' },
  upgradesTo: '다음 단계',
  branches: '다음 중 하나로 특화',
  elite: '정예',
  bounty: '처치 골드',
  form: { field: '전장에서', duel: '결투에서' },
  fieldScaled: '체력, 공격력, 현상금은 진행과 난이도에 따라 달라집니다.',
  moves: '행동 순서',
  desperateMoves: '부상 상태로 턴을 시작한 뒤의 행동 순서',
  move: '{{number}}번째: {{effects}}',
  phase: '체력 {{percent}}% 이하',
  mutation: '웨이브 전체에 적용',
  answer: '대응 카드',
};

export const stat: Translation<typeof englishStat> = {
  str: {
    name: '힘',
    description:
      '{{strPerArmour}}마다 방어력이 1 오릅니다. 1마다 체력 {{hpPerStr}}, 그리고 아래 수치가 오릅니다.',
  },
  agi: {
    name: '민첩',
    description:
      '{{agiPerMoveSpeed}}마다 이동 속도가 1% 오릅니다. 1마다 공격 속도 {{attackSpeedPerAgi}}%, 그리고 아래 수치가 오릅니다.',
  },
  int: {
    name: '지능',
    description: '{{intPerMagicArmour}}마다 마법 방어력이 1 오릅니다. 1마다 아래 수치가 오릅니다.',
  },
  hp: {
    name: '체력',
    description: '쓰러지기까지 견디는 피해량입니다. 히어로는 레벨마다 {{hpPerLevel}}씩 오릅니다.',
  },
  damage: { name: '공격력', description: '방어력을 적용하기 전, 공격 한 번의 피해량입니다.' },
  rate: { name: '공격 속도', description: '1초에 공격하는 횟수입니다.' },
  range: {
    name: '사거리',
    description: '공격이 닿는 거리입니다. 히어로는 정사각형, 그 밖에는 원 모양입니다.',
  },
  armour: {
    name: '방어력',
    description: '받는 물리 피해를 이 비율만큼 줄입니다. 마법은 막지 못합니다.',
  },
  magicArmour: { name: '마법 방어력', description: '받는 마법 피해를 이 비율만큼 줄입니다.' },
  speed: { name: '이동 속도', description: '1초에 이동하는 칸 수입니다.' },
  crit: {
    name: '치명타',
    description: '히어로의 공격은 일정 확률로 치명타가 되어 {{critDamage}}%의 피해를 줍니다.',
  },
  cardPower: {
    name: '카드 위력',
    description:
      '전장에서 히어로의 카드 수치에 곱해집니다. 기본 {{basePower}}%에 능력치만큼 더해집니다.',
  },
  level: {
    name: '레벨',
    description:
      '적을 처치한 히어로는 경험치를 모두, 살아 있는 다른 히어로는 {{assistExp}}%를 얻습니다. 최고 레벨은 {{maxLevel}}입니다.',
  },
};
