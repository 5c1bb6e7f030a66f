import type * as english from '../en/frontier';
import type { Translation } from '../translation';

export const frontier: Translation<typeof english.frontier> = {
  stageTitle: '스테이지 {{number}}: {{name}}',
  stars_other: '별 {{count}}개',
  starsWon: '모은 별',
  chooseStage: '스테이지를 고르세요',
  enter: '입장',
  buildAsBefore: '지난번처럼 건설',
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
    open: '{{kind}}: {{name}} (도전 가능)',
    won: '{{kind}}: {{name}} (완료)',
    endless: {
      name: '무한',
      description: '적은 멈추지 않고, 열 웨이브마다 보스가 옵니다. 어디까지 버틸까요?',
    },
    siege: { name: '사수', description: '적은 정예, 라이프는 하나. 한 마리도 놓치면 안 됩니다.' },
    puzzle: {
      name: '묘수풀이',
      description: '골드는 이게 전부입니다. 더 들어오지 않으니 잘 놓으세요.',
    },
  },
  ground: {
    ford: '건너는 동안 느려지고 피해도 더 받습니다. 여울이 보이는 곳에 지으세요.',
    powder: '포탄이나 주문에 맞으면 터집니다. 병사는 멀리 세우세요.',
    drift: '북쪽 길은 눈에 푹푹 빠지고, 남쪽 길은 빙판이라 빠릅니다.',
    crystal: '포탄이나 주문으로 깨뜨리면 두 길이 모두 얼어붙습니다.',
    runes: '그 안에서는 적도 아군도 더 세게 치고 더 아프게 맞습니다.',
    vent: '적과 아군을 가리지 않고 분출합니다. 그 위에는 적만 세우세요.',
  },
  onLanes: {
    boar: '빠르지만 맞을 때마다 멈춰서 생각합니다. 계속 때리세요.',
    bandit_queen: '서 있는 내내 골드를 훔칩니다. 골드는 써 버리고 일찍 막으세요.',
    elder_treant: '걸으며 버섯을 떨구고, 막아서는 자를 짓밟습니다. 마법을 쓰세요.',
    spider_matriarch: '가까운 타워를 거듭 거미줄로 묶습니다. 타워 하나에 기대지 마세요.',
    drowned_admiral: '물결을 일으켜 선원들을 재촉합니다. 오기 전에 수를 줄이세요.',
    forge_colossus: '걸으면서 모루를 찍어 냅니다. 체력이 절반이 되면 철판을 벗고 달립니다.',
  },
  briefing: {
    banned: '금지: {{towers}}',
    thresholds: '라이프 {{three}}에 별 셋, {{two}}에 별 둘',
    reward: '별 하나',
    earned: '별 획득',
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
    standIn: '카드가 없는 모드라 대신: {{effect}}',
    active: '액티브 · {{seconds}}초마다',
    ultimate: '궁극기 · {{seconds}}초마다',
  },
  upgrades: {
    spellAlso: '{{name}}에 추가: {{effect}}',
    tracks: '강화 종류',
    ranks: '{{name}}, {{ranks}}단계 중 {{bought}}단계',
    open: '별 강화',
    title: '별 강화',
    toSpend: '남은 별: {{stars}}',
    cost: '필요한 별',
    reset: '무료 초기화',
    notNext: '위 단계를 먼저 배우세요.',
    notEnoughStars: '별이 모자랍니다. 더 모으거나 초기화하세요.',
    fullyUpgraded: '모두 배웠습니다.',
  },
  result: {
    challengeWon: '도전의 별을 얻었습니다.',
    challengeLost: '끝까지 버티면 별을 얻습니다.',
    reached: '웨이브 {{wave}}/{{waves}}',
    challengesOpen: '이 스테이지에 별이 하나씩 걸린 도전 두 개가 열렸습니다.',
    victory: '승리!',
    defeat: '패배',
    lives: '남은 라이프: {{left}}/{{lives}}',
    anyWin: '승리',
    threshold: '라이프 {{lives}} 이상',
    record: '웨이브 {{wave}}/{{waves}} · 최고 기록 별 {{best}}개',
    leaked: '가장 많이 놓친 적: {{name}} ×{{number}}',
    answerBanned: '여기서는 정석이 금지입니다. 쓸 수 있는 타워: {{towers}}.',
    answerTried:
      '타워는 맞는데 때릴 시간이 모자랐습니다. 길이 더 보이는 곳에 짓거나 적을 붙잡아 두세요.',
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
  miller_race: {
    name: '물레방아 여울',
    description: '길이 강을 두 번 건넙니다. 늑대 무리는 지름길을 압니다.',
  },
  elder_grove: {
    name: '고목의 숲',
    description: '숲이 통째로 걸어옵니다. 덤불 속에서는 상대하지 마세요.',
  },
  spider_deep: {
    name: '거미 협곡',
    description: '짧은 다리 하나, 먼 우회로 하나, 그리고 너무 많은 다리들.',
  },
  wreck_bay: {
    name: '난파선 만',
    description: '물에 빠진 선원들이 화살을 막는 방패 뒤로 상륙합니다.',
  },
  toll_road: {
    name: '통행료 가도',
    description: '정직한 악마는 큰길로 옵니다. 밀수꾼은 그렇지 않습니다.',
  },
  old_forge: {
    name: '옛 대장간',
    description: '모루들이 일어나 걸어 나옵니다. 그것을 만든 자도 뒤따릅니다.',
  },
};
