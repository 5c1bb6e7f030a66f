import type * as english from '../en/journey';
import type { Translation } from '../translation';

export const chapter: Translation<typeof english.chapter> = {
  chapter_1: {
    name: '푸른 숲의 길',
    opening:
      '왕국은 백 년 동안 예언의 용사를 기다렸다. 아무도 오지 않았다. 그래서 특별할 것 하나 없는 세 사람이 수레를 빌려, 직접 마왕을 만나러 나섰다.',
    ending:
      '폭군이 쓰러지자 숲이 참았던 숨을 내쉰다. 마을에는 드디어 선택받은 자들이 나타났다는 소문이 돈다. 정작 그들은 발에 잡힌 물집을 터뜨리느라 바쁘다.',
  },
  chapter_2: {
    name: '얼어붙은 고개',
    opening:
      '고갯길에는 별의 축복을 받고 태어난 영웅들이 운이 다한 자리에 그대로 얼어붙어 있다. 고개 주인의 수집품이다. 도시락과 작전을 챙겨 온 손님은 그 주인도 처음이다.',
    ending:
      '“너희는 누구의 핏줄이냐?” 얼음 속으로 가라앉으며 고개의 주인이 묻는다. 빵집이요. 저는 뱃사공이요. 고개 너머 하늘은 대장간 화덕처럼 붉다.',
  },
  chapter_3: {
    name: '잿빛 왕좌',
    opening:
      '마왕도 예언을 읽었다. 백 년 동안 왕가의 요람을 빠짐없이 감시했고, 용사는 태어나지 않았다고 확신한다. 맞는 말이다. 수레가 삐걱거리며 성문 앞에 닿는다.',
    ending:
      '“…그럼 너희는 누가 만들었느냐?” 마왕은 대답을 듣기도 전에 재가 되었다. 누군가 바퀴를 살핀다. 돌아갈 길은 멀고, 수레는 빌린 것이니까. 용사는 태어나는 것이 아니라 만들어진다.',
  },
};

export const nodeType: Translation<typeof english.nodeType> = {
  start: {
    name: '출발지',
    description: '이번 장의 길이 시작되는 곳입니다.',
  },
  battle: {
    name: '전투',
    description: '수레를 지켜 내고 골드와 경험치, 보상을 얻습니다.',
  },
  mid_boss: {
    name: '중간보스',
    description: '힘든 싸움이지만 보상과 함께 유물을 얻습니다.',
  },
  final_boss: {
    name: '최종보스',
    description: '이 땅의 지배자입니다. 모든 길은 여기서 끝납니다.',
  },
  item: {
    name: '아이템',
    description: '장비, 카드, 유물 중 하나를 고릅니다.',
  },
  village: {
    name: '마을',
    description: '골드로 회복과 부활, 강화, 거래를 합니다.',
  },
  event: {
    name: '이벤트',
    description: '길 위의 만남과 선택이 기다립니다.',
  },
};

export const fieldEncounter: Translation<typeof english.fieldEncounter> = {
  card_sharps: { name: '카드 도둑들', description: '손패를 노립니다. 악수하러 온 게 아닙니다.' },
  winter_audit: { name: '겨울 세무 조사', description: '모든 카드는 신고 대상입니다.' },
  last_post: { name: '마지막 우편', description: '우편은 반드시 도착합니다. 그게 문제입니다.' },
  goblin_raid: {
    name: '고블린 습격',
    description: '작고, 많고, 제멋대로입니다.',
  },
  wolf_pack: {
    name: '늑대 떼',
    description: '순식간에 수레까지 옵니다. 발을 묶으세요.',
  },
  slime_tide: {
    name: '슬라임 범람',
    description: '잡을수록 늘어납니다. 범위 공격이 필요합니다.',
  },
  bat_swarm: {
    name: '박쥐 떼',
    description: '날아오는 적은 가로막을 수 없습니다.',
  },
  orc_warband: {
    name: '오크 전투단',
    description: '앞에는 갑옷, 뒤에는 치유사입니다.',
  },
  powder_plot: {
    name: '화약 음모',
    description: '엄호 사격 속에 폭파병이 수레로 달려듭니다.',
  },
  highway_robbery: {
    name: '노상강도',
    description: '지갑을 노리고 달려듭니다. 멀리서 막으세요.',
  },
  alpha_hunt: {
    name: '우두머리의 사냥',
    description: '우두머리가 이빨부터 앞장섭니다.',
  },
  queens_ransom: {
    name: '여왕의 몸값',
    description: '가진 것마다 이미 새 임자가 정해져 있습니다.',
  },
  old_growth: { name: '오래된 숲', description: '숲이 수레의 재료를 알아챘습니다.' },
  family_dinner: { name: '가족 만찬', description: '대가족입니다.' },
  shore_leave: {
    name: '상륙 휴가',
    description: '함대는 오래전에 가라앉았지만 선원들은 듣지 못했습니다.',
  },
  night_shift: { name: '야간 근무', description: '마왕의 대장간은 쉬는 날이 없습니다.' },
  ogre_court: {
    name: '오우거 왕의 궁정',
    description: '온 숲이 왕을 위해 진군합니다.',
  },
  bone_march: {
    name: '해골 행군',
    description: '강령술사가 서 있는 한 끝없이 옵니다.',
  },
  spider_nest: {
    name: '거미 둥지',
    description: '물리면 느려집니다. 미리 자리를 잡으세요.',
  },
  harpy_roost: {
    name: '하피 서식지',
    description: '바위를 넘어 곧장 날아오는 공습입니다.',
  },
  haunting: {
    name: '망령의 밤',
    description: '칼은 통하지 않습니다. 마법은 통합니다.',
  },
  glacier: {
    name: '걸어오는 빙하',
    description: '수는 적고 느리지만 몹시 단단합니다.',
  },
  stampede: {
    name: '매머드 돌진',
    description: '매머드는 오직 수레만 노립니다.',
  },
  winter_wilds: {
    name: '설원의 짐승들',
    description: '절반은 때리면 아프고, 나머지는 때리기도 어렵습니다.',
  },
  dead_parade: {
    name: '망자의 열병식',
    description: '깃발을 쓰러뜨리면 대열이 무너집니다.',
  },
  cold_snap: {
    name: '한파',
    description: '타워가 얼어붙습니다. 히어로가 직접 나서야 합니다.',
  },
  troll_toll: {
    name: '트롤의 통행세',
    description: '통행세는 수레로 받는다고 합니다.',
  },
  winter_court: {
    name: '겨울 궁정',
    description: '리치 여왕과 그 수집품 전부입니다.',
  },
  imp_riot: {
    name: '임프 난동',
    description: '방어선을 순간이동으로 넘습니다. 수레를 지키세요.',
  },
  wild_hunt: {
    name: '지옥의 사냥',
    description: '지옥견이 사방에서 달려옵니다.',
  },
  stone_wings: {
    name: '돌의 날개',
    description: '단단한데 날기까지 합니다.',
  },
  black_mass: {
    name: '검은 미사',
    description: '흑마법사가 뒤에서 적들을 재촉합니다.',
  },
  iron_legion: {
    name: '강철 군단',
    description: '기사들이 주변의 적을 모두 보호합니다.',
  },
  last_siege: {
    name: '최후의 공성',
    description: '성문을 부수는 괴수가 수레를 노립니다.',
  },
  scorched_earth: {
    name: '초토화',
    description: '위에서는 폭탄, 발밑에는 불길. 계속 움직이세요.',
  },
  firebird_nest: {
    name: '불새 둥지',
    description: '알을 깨기 전에는 끝난 것이 아닙니다.',
  },
  evil_eye: {
    name: '사악한 눈길',
    description: '외눈 마물이 노려본 히어로를 지옥견이 물어뜯습니다.',
  },
  drake_lair: {
    name: '드레이크 굴',
    description: '녀석이 바라보는 곳에 서 있지 마세요.',
  },
  demon_throne: {
    name: '마왕의 옥좌',
    description: '이것을 위해 여기까지 왔습니다.',
  },
};

export const runRefusal: Translation<typeof english.runRefusal> = {
  notNow: '지금은 할 수 없습니다.',
  dayDecides: '그건 날짜가 정합니다.',
  forsworn: '맹세에 어긋납니다.',
  partyIsSet: '출정한 뒤에는 바꿀 수 없습니다.',
  noSuchHero: '모험단원이 아닙니다.',
  noSuchItem: '해당하는 장비가 없습니다.',
  noRelic: '내놓을 유물이 없습니다.',
  noSuchCard: '덱에 없는 카드입니다.',
  noSuchChoice: '고를 수 없는 항목입니다.',
  blankName: '이름을 입력하세요.',
  nameTooLong: '이름은 40자까지 쓸 수 있습니다.',
  blankSeed: '시드를 입력하세요.',
  seedTooLong: '시드는 40자까지 쓸 수 있습니다.',
  notJoined: '여기서 이어진 길이 없습니다.',
  notEnoughGold: '골드가 부족합니다.',
  heroDown: '먼저 부활시켜야 합니다.',
  heroStanding: '쓰러진 히어로가 아닙니다.',
  fullHealth: '이미 체력이 가득합니다.',
  fullyUpgraded: '더 강화할 수 없습니다.',
  deckTooSmall: '히어로마다 카드 3장은 남겨야 합니다.',
  lastAttack: '공격 카드 1장은 남겨야 합니다.',
  beltFull: '허리띠가 가득 찼습니다.',
  soldOut: '품절입니다.',
  neverPaidFor: '골드를 들인 장비만 팔 수 있습니다.',
  nothingToUpgrade: '강화할 것이 없습니다.',
  highestLevel: '더 올릴 레벨이 없습니다.',
  nobodyDown: '부활시킬 히어로가 없습니다.',
  lacksKey: '필요한 조건을 갖추지 못했습니다.',
  nobodyFits: '특성이나 흉터를 더 받을 수 있는 히어로가 없습니다.',
  noCurse: '저주받은 히어로가 없습니다.',
  partyFull: '모험단에 빈자리가 없습니다.',
  levelTooLow: '시련을 받기에는 레벨이 낮습니다.',
  hasJob: '이미 전직한 히어로입니다.',
  jobTrialMustWait: '다음 목적지를 지난 뒤에 다시 도전할 수 있습니다.',
};
