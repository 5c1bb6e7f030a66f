import type { hallFeat as english } from '../en/hallFeats';
import type { Translation } from '../translation';

export const hallFeat: Translation<typeof english> = {
  first_boss: { name: '듣던 것보다 크다', description: '원정에서 보스를 쓰러뜨립니다.' },
  out_of_the_woods: { name: '숲을 벗어나다', description: '첫 장을 돌파합니다.' },
  thawed: { name: '발가락은 모두 무사', description: '둘째 장을 돌파합니다.' },
  regicide: { name: '임무 완수', description: '마왕을 쓰러뜨립니다.' },
  hard_road: {
    name: '갈 때도 올 때도 오르막',
    description: '어려움 난이도로 원정에서 승리합니다.',
  },
  one_trade: { name: '동업자 조합', description: '전원 같은 클래스로 승리합니다.' },
  one_people: { name: '가족 경영', description: '전원 같은 종족으로 승리합니다.' },
  motley: {
    name: '어쩌다 모인 넷',
    description: '{{races}}개 종족, {{classes}}개 클래스로 두 장을 돌파합니다.',
  },
  amateurs: {
    name: '재능 있는 아마추어',
    description: '아무도 전직하지 않은 채 두 장을 돌파하고 원정을 마칩니다.',
  },
  professionals: {
    name: '전원 자격증 보유',
    description: '{{jobs}}명이 전직한 채 원정을 마칩니다.',
  },
  sole_survivor: {
    name: '수레는 누가 몰아야지',
    description: '히어로 한 명만 서 있는 채로 승리합니다.',
  },
  unscarred: { name: '얼굴만은 안 돼', description: '어느 히어로도 흉터 없이 승리합니다.' },
  well_worn: {
    name: '상대는 더 심하게 다쳤다',
    description: '한 히어로가 흉터 {{mostScars}}개를 안고 원정을 마칩니다.',
  },
  self_made: { name: '자수성가', description: '한 명이 특성 {{mostTraits}}개를 얻습니다.' },
  ensemble: {
    name: '조연은 없다',
    description: '한 장을 돌파하고, 전원이 특성을 {{fewestTraits}}개 이상 지닌 채 마칩니다.',
  },
  duellist: { name: '방패 좀 들고 있어', description: '보스 맞대결로 특성을 얻습니다.' },
  last_one_up: {
    name: '아직 안 끝났다',
    description: '보스를 쓰러뜨린 원정에서, 홀로 버텨 특성을 얻습니다.',
  },
  showroom: { name: '무사고 차량', description: '수레 체력을 {{wagon}}% 이상 남기고 승리합니다.' },
  splinters: { name: '거의 땔감', description: '수레 체력이 {{wagon}}% 이하인 채로 승리합니다.' },
  war_wagon: {
    name: '수레의 반격',
    description: '한 장을 돌파하고, 전체 피해의 {{moduleShare}}% 이상을 수레 장치로 줍니다.',
  },
  stock_wagon: { name: '순정 그대로', description: '두 장을 돌파하고, 수레에 장치 없이 마칩니다.' },
  masons: {
    name: '용사는 지어진다',
    description: '한 장을 돌파하고, 전체 피해의 {{towerShare}}% 이상을 타워로 줍니다.',
  },
  open_field: {
    name: '건축 허가 없음',
    description: '타워의 피해가 전체의 1% 미만인 채로 두 장을 돌파합니다.',
  },
  card_sharp: {
    name: '패가 다 했다',
    description: '한 장을 돌파하고, 전체 피해의 {{cardShare}}% 이상을 카드로 줍니다.',
  },
  slow_acting: {
    name: '뭘 잘못 먹었나',
    description: '한 장을 돌파하고, 전체 피해의 {{poisonShare}}% 이상을 독으로 줍니다.',
  },
  double_act: {
    name: '환상의 짝꿍',
    description: '합동기 {{duos}}장을 지닌 채 원정을 마칩니다.',
  },
  rough_sleepers: {
    name: '침대가 왜 필요해',
    description: '마을에 한 번도 들르지 않고 두 장을 돌파합니다.',
  },
  sightseers: { name: '경치 좋은 길', description: '한 원정에서 이벤트를 {{events}}번 겪습니다.' },
  misers: { name: '예산 절감', description: '골드를 {{gold, number}} 이상 남기고 승리합니다.' },
  well_dressed: {
    name: '차려입은 보람',
    description: '영웅 등급 장비 {{epicItems}}개를 착용한 채 원정을 마칩니다.',
  },
  early_riser: { name: '해와 함께 출발', description: '오늘의 길 첫 도전에서 한 장을 돌파합니다.' },
  days_work: { name: '오늘 할 일 끝', description: '오늘의 길을 첫 도전에 완주합니다.' },
  walked_on: { name: '멈추라는 말이 없어서', description: '끝없는 길에서 한 장을 돌파합니다.' },
  off_the_map: { name: '지도 밖으로', description: '끝없는 길에서 {{depth}}개의 장을 돌파합니다.' },
  line_held: { name: '웬만하면 못 지나간다', description: '스테이지에서 승리합니다.' },
  airtight: {
    name: '물 샐 틈 없이',
    description: '라이프를 하나도 잃지 않고 보스 스테이지에서 승리합니다.',
  },
  by_a_thread: {
    name: '계획대로',
    description: '라이프를 {{livesLost}}개 이상 잃고, 마지막 하나로 승리합니다.',
  },
  monoculture: {
    name: '되는 것만 한다',
    description: '한 종류의 타워만 {{towers}}개 이상 지어 별 셋을 받습니다.',
  },
  full_set: {
    name: '종류별로 하나씩',
    description: '타워 {{towerKinds}}종류를 모두 지어 별 셋을 받습니다.',
  },
  skeleton_crew: {
    name: '최소 인원',
    description: '타워를 {{towers}}개 이하로 짓고 스테이지에서 승리합니다.',
  },
  impatient: {
    name: '다음 분 들어오세요',
    description: '모든 웨이브를 일찍 부르고 별 셋을 받습니다.',
  },
  no_magic: {
    name: '주머니에 손 넣고',
    description: '주문도 스킬도 쓰지 않고 보스 스테이지에서 승리합니다.',
  },
  property_ladder: {
    name: '부동산 개발업자',
    description: '한 스테이지에서 타워를 {{towersSold}}개 팔고 승리합니다.',
  },
  war_chest: {
    name: '비상금',
    description: '골드를 {{gold, number}} 이상 남기고 별 셋을 받습니다.',
  },
  unimproved: {
    name: '보급품만으로',
    description: '별 강화 없이 어려움 난이도의 보스 스테이지에서 승리합니다.',
  },
  siege_lifted: { name: '목숨은 하나뿐', description: '스테이지의 사수 도전에서 승리합니다.' },
  puzzle_solved: { name: '거스름돈 없이', description: '스테이지의 묘수풀이 도전에서 승리합니다.' },
  frontier_closed: {
    name: '국경 폐쇄',
    description: '변경 방어의 마지막 스테이지에서 승리합니다.',
  },
  night_shift: {
    name: '교대는 언제 옵니까',
    description: '끝없는 웨이브를 {{wavesHeld}}번 막아 냅니다.',
  },
  top_rung: { name: '맨 윗단 조심', description: '시련을 끝까지 오릅니다.' },
  thin_deck: { name: '짐은 가볍게', description: '카드 {{cards}}장 이하로 시련에서 승리합니다.' },
  thick_deck: {
    name: '언젠가 쓸 데가 있겠지',
    description: '카드 {{cards}}장 이상으로 시련에서 승리합니다.',
  },
  polished: {
    name: '갈고 닦고',
    description: '덱의 {{upgradedShare}}% 이상을 강화하고 시련에서 승리합니다.',
  },
  brisk: { name: '두 칸씩 오르기', description: '{{turns}}턴 안에 시련에서 승리합니다.' },
  last_breath: { name: '긁힌 정도야', description: '체력 {{hp}} 이하로 시련에서 승리합니다.' },
  sleepless: { name: '잠은 내려가서', description: '휴식이 없는 길만 골라 시련에서 승리합니다.' },
  picking_fights: {
    name: '사서 고생',
    description: '한 번의 시련에서 유물이 걸린 결투를 {{champions}}번 이깁니다.',
  },
  bare_pockets: {
    name: '소매 속엔 아무것도',
    description: '유물을 하나 이하로 지니고 시련에서 승리합니다.',
  },
  all_rounder: {
    name: '팔방미인',
    description: '{{classesClimbed}}개 클래스 모두로 시련에서 승리합니다.',
  },
  first_entry: { name: '시작이 반', description: '이기든 지든 한 판을 끝냅니다.' },
  cursed: {
    name: '저주받을 틈도 없다',
    description: '덱에 저주 {{curses}}장을 넣은 채 승리합니다.',
  },
  first_forging: {
    name: '카드도 만들어진다',
    description: '벼린 카드를 지닌 채 한 판을 마칩니다.',
  },
  smithy: { name: '전부 수제', description: '벼린 카드 {{forged}}장을 지니고 승리합니다.' },
  sworn: { name: '새끼손가락 걸고', description: '맹세를 하고 승리합니다.' },
  rank_five: { name: '약관은 읽었다', description: '랭크 {{rank}} 이상에서 승리합니다.' },
  rank_ten: { name: '한 입으로 한 말만', description: '랭크 {{rank}} 이상에서 승리합니다.' },
  rank_twenty: { name: '아무도 안 시켰는데', description: '랭크 {{rank}} 이상에서 승리합니다.' },
  triple_crown: {
    name: '길과 성벽과 사다리',
    description: '{{modesWon}}가지 모드 모두에서 승리합니다.',
  },
  careers_fair: { name: '취업 박람회', description: '{{jobsWon}}가지 직업 모두로 승리합니다.' },
  regular: { name: '늘 먹던 걸로', description: '{{runs}}판을 끝냅니다.' },
};
