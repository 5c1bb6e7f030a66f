import type * as english from '../en/frontier';
import type { Translation } from '../translation';

export const frontier: Translation<typeof english.frontier> = {
  stageTitle: '스테이지 {{number}}: {{name}}',
  stars_other: '별 {{count}}개',
  starsWon: '모은 별',
  chooseStage: '스테이지를 고르세요',
  enter: '입장',
  newEnemy: '새로운 적!',
  node: { boss: '보스', locked: '잠김', new: '신규' },
  locked: {
    clear: '먼저 {{stage, 을/를}} 클리어하세요.',
    clearAny: '이곳으로 이어지는 스테이지를 하나 클리어하세요.',
    stars: '별 {{needed}}개가 필요합니다. 지금은 {{held}}개입니다.',
  },
  variant: {
    choose: '플레이 방식',
    plain: '기본',
    siege: { name: '사수', description: '적은 정예, 라이프는 하나. 한 마리도 보내면 안 됩니다.' },
    puzzle: {
      name: '묘수풀이',
      description: '골드는 이게 전부입니다. 더 들어오지 않으니 잘 놓으세요.',
    },
  },
  briefing: {
    waves_other: '{{count}} 웨이브',
    lives_other: '라이프 {{count}}',
    gold: '{{gold}} 골드',
    towerLevel: '타워 {{level}}레벨까지',
    usualStrength: '적이 평소 실력대로 싸웁니다.',
    strength: '적 체력 {{hp}}%, 적 공격력 {{damage}}%',
    known: '이미 만난 적',
    start: '전투 시작!',
  },
  hero: {
    open: '히어로',
    title: '히어로 선택',
    race: '종족',
    heroClass: '클래스',
    passive: '패시브',
    idlePassive: '카드가 없는 모드라 이 패시브는 효과가 없습니다.',
    active: '액티브 · {{seconds}}초마다',
    ultimate: '궁극기 · {{seconds}}초마다',
  },
  upgrades: {
    open: '업그레이드',
    title: '별 업그레이드',
    toSpend: '남은 별: {{stars}}',
    cost: '필요한 별',
    reset: '무료 초기화',
    notNext: '위 단계를 먼저 배우세요.',
    notEnoughStars: '별이 모자랍니다. 더 모으거나 초기화하세요.',
    fullyUpgraded: '모두 배웠습니다.',
  },
  result: {
    victory: '승리!',
    defeat: '패배',
    lives: '남은 라이프: {{left}}/{{lives}}',
    anyWin: '승리',
    threshold: '라이프 {{lives}} 이상',
    record: '웨이브 {{wave}}/{{waves}} · 최고 기록 별 {{best}}개',
    leaked: '가장 많이 놓친 적: {{name}} ×{{number}}',
    toMap: '계속',
    retry: '재도전',
    exit: '나가기',
  },
};

export const stage: Translation<typeof english.stage> = {
  meadow_road: {
    name: '들판 길',
    description: '고블린이 몰려옵니다. 적을 두 번 노릴 수 있는 굽이에 타워를 지으세요.',
  },
  twin_trails: {
    name: '쌍둥이 오솔길',
    description: '두 길이 하나로 합쳐집니다. 합류점 뒤의 타워는 양쪽을 모두 막습니다.',
  },
  bat_hollow: {
    name: '박쥐 골짜기',
    description: '하늘이 날개로 뒤덮였습니다. 병사와 포탄은 하늘에 닿지 않습니다.',
  },
  ogre_gate: {
    name: '오우거 관문',
    description: '굽잇길을 메운 슬라임 뒤로 왕이 옵니다. 대포를 준비하세요.',
  },
  frozen_fork: {
    name: '얼어붙은 갈림길',
    description: '길이 섬을 끼고 갈라집니다. 섬을 지키면 양쪽 길을 모두 지킵니다.',
  },
  harpy_pass: {
    name: '하피 고개',
    description: '하피가 고개 한가운데, 방어선 뒤쪽으로 날아듭니다.',
  },
  glacier_cross: {
    name: '빙하 교차로',
    description: '중갑 부대가 두 출구로 향합니다. 두 길은 단 한 번 만납니다.',
  },
  lich_court: {
    name: '리치의 궁정',
    description: '망자들이 양쪽에서 조여 오며 또 다른 망자를 일으킵니다.',
  },
  cinder_split: {
    name: '잿불 분기점',
    description: '문은 하나, 출구는 둘입니다. 입구를 틀어막거나 골드를 나눠 쓰세요.',
  },
  iron_march: {
    name: '강철 행군',
    description: '가장 두꺼운 갑옷이 고리 길을 돕니다. 마법으로 두 번 맞이하세요.',
  },
  three_gates: {
    name: '세 개의 문',
    description: '세 문이 차례로, 끝내는 한꺼번에 열립니다. 한 종류의 타워로는 막을 수 없습니다.',
  },
  demon_throne: {
    name: '마왕의 옥좌',
    description: '남은 군세가 모두 얽힌 길을 내려옵니다. 그다음은 마왕입니다.',
  },
};
