import type * as english from '../en/trials';
import type { Translation } from '../translation';
import { shadeEvent } from './legends';

export const trials: Translation<typeof english.trials> = {
  chooseClass: '클래스 선택',
  hp: '체력',
  style: {
    warrior: '얻어맞고, 마음에 담아 두었다가, 되갚습니다.',
    archer: '몸을 사리고, 숨을 고르고, 그다음에 쏩니다.',
    magician: '기본 마법으로 시작해 독, 번개, 치유 중 하나를 터득합니다.',
    assassin: '독과 회피로 버티며, 비용 없는 카드를 이어 마무리합니다.',
  },
  jobs: '전직: {{jobs}}',
  startingDeck: '시작 덱',
  begin: '시작',
  duelOf: '결투 {{number}}/{{total}}',
  ladder: '시련의 길',
  cleared: '{{title}} (승리)',
  tier: {
    opening: '가벼운 결투입니다.',
    middle: '만만치 않은 결투입니다.',
    late: '힘든 결투입니다.',
    elite: '정예입니다.',
    champion: '강력한 정예입니다.',
    master: '클래스의 달인입니다.',
    boss: '최종보스입니다.',
  },
  fight: '결투 시작',
  abandon: '포기',
  abandonWarning: '지금까지 오른 기록이 지워집니다.',
  chooseCard: '카드 선택',
  chooseRelic: '유물 선택',
  take: '받기',
  skip: '건너뛰기',
  skipAsk: '건너뛸까요?',
  skipWarning: '선택한 카드를 받지 않고 지나갑니다.',
  rest: {
    title: '휴식',
    hint: '한 가지만 할 수 있습니다.',
    heal: '잠자기',
    healHint: '체력을 {{amount}} 회복합니다.',
    skipRest: '그냥 떠나기',
    skipHint: '체력이 가득합니다. 덱을 그대로 두고 떠납니다.',
    upgradeCard: '카드 강화',
    upgradeHint: '카드 한 장을 영구히 강화합니다.',
    removeCard: '카드 제거',
    removeHint: '좋은 카드를 더 자주 뽑게 됩니다.',
  },
  result: {
    won: '용사가 탄생했다',
    lost: '시련 실패',
    wonAt: '{{encounter}} 정복',
    lostAt: '{{encounter}}에서 패배',
    duels: '승리한 결투: {{won}}/{{total}}',
    turns: '진행한 턴: {{turns}}',
    seed: '시드: {{seed}}',
    again: '다시 도전',
  },
};

export const encounter: Translation<typeof english.encounter> = {
  shade: { name: shadeEvent.name },
  goblin_pair: {
    name: '고블린 통행세',
    description: '번갈아 세게 휘두릅니다. 하나를 먼저 쓰러뜨리세요.',
  },
  lone_wolf: {
    name: '외톨이 늑대',
    description: '울부짖을 때마다 이빨이 매서워집니다. 그 틈에 공격하세요.',
  },
  bat_swarm: {
    name: '박쥐 떼',
    description: '늘 한 마리는 피할 준비를 합니다. 다른 놈을 노리세요.',
  },
  light_fingers: {
    name: '손버릇 나쁜 너구리',
    description: '한 턴 걸러 한 번, 카드를 많이 낼수록 세게 찌릅니다.',
  },
  slime_pool: {
    name: '슬라임 웅덩이',
    description: '큰 놈은 덱을 끈적이게 하고, 죽으면 갈라집니다.',
  },
  orc_and_shaman: {
    name: '완력과 주술',
    description: '주술사가 살아 있는 한 오크는 계속 강해지고 회복합니다.',
  },
  powder_party: {
    name: '화약통',
    description: '화약통은 세 번째 턴에 터집니다. 폭파병을 잡거나 잘 막으세요.',
  },
  wolf_pack: { name: '늑대 무리', description: '우두머리가 울부짖으면 둘 다 강해집니다.' },
  ogre_court: {
    name: '오우거의 뜰',
    description: '스킬을 낼 때마다 화를 냅니다. 체력이 절반이 되면 휘청이게 할 수 있습니다.',
  },
  stampede: { name: '매머드의 돌진', description: '돌진을 버틴 뒤, 휘청이는 틈에 공격하세요.' },
  bone_march: {
    name: '해골의 행진',
    description: '강령술사가 계속 해골을 일으킵니다. 술사가 쓰러지면 그들도 무너집니다.',
  },
  frozen_nest: {
    name: '얼어붙은 둥지',
    description: '한 턴에 세 번 맞히면 하피가 떨어집니다.',
  },
  glacier_warden: {
    name: '빙하의 파수꾼',
    description: '때릴 때마다 고드름에 찔립니다. 적게, 세게 치세요.',
  },
  quills_and_tails: {
    name: '가시와 꼬리',
    description: '고드름도치는 가시가 늘고, 여우는 두 번 맞을 때마다 피합니다.',
  },
  pale_banner: { name: '창백한 깃발', description: '기수를 쓰러뜨리면 나머지는 기세가 꺾입니다.' },
  imp_circus: {
    name: '임프 곡예단',
    description: '넷이 한꺼번에 덤비고, 사냥개는 죽으며 불길을 뿜습니다.',
  },
  black_guard: {
    name: '검은 근위대',
    description: '기사가 흑마법사를 지키고, 저주는 검보다 한발 먼저 옵니다.',
  },
  eye_and_bomb: {
    name: '눈과 폭탄',
    description: '눈은 스킬을 볼 때마다 강해지고, 폭탄은 세 턴마다 떨어집니다.',
  },
  cinder_nest: {
    name: '잿불 둥지',
    description: '불새는 알을 남기고, 알에는 도화선이 달려 있습니다.',
  },
  troll_bridge: {
    name: '트롤의 다리',
    description: '스스로 회복하고, 네 번 맞을 때마다 더 사나워집니다.',
  },
  winter_throne: {
    name: '겨울 왕좌',
    description: '끝없이 불러내는 신하들 뒤에 숨습니다. 모두를 치는 카드를 챙기세요.',
  },
  drakes_lair: {
    name: '드레이크의 굴',
    description: '덱을 그을리고, 체력이 절반이 되면 날아오릅니다. 네 번 맞히면 떨어집니다.',
  },
  demon_throne: {
    name: '마왕의 옥좌',
    description:
      '파워 카드에 분노합니다. 체력이 절반이 되면 해로운 효과를 털어 내고 다섯을 셉니다.',
  },
  wrong_way_boar: {
    name: '우선 통행권',
    description: '한 턴 걸러 돌진합니다. 충분히 세게 치면 돌진을 잊어버립니다.',
  },
  fairy_ring: { name: '요정의 고리', description: '버섯이 세 번째 턴에 터집니다. 그 전에 따세요.' },
  thieves_nest: {
    name: '도둑 둥지',
    description: '까치가 가장 비싼 카드를 물어 갑니다. 한 턴에 두 번 맞히면 떨어집니다.',
  },
  overdue_books: {
    name: '연체 도서',
    description: '낸 카드를 책벌레가 먹어 치우고, 죽어야 뱉습니다.',
  },
  bramble_patch: { name: '가시덤불', description: '가시는 비용을 내고 뽑을 때까지 손에 남습니다.' },
  queens_cut: {
    name: '여왕의 몫',
    description: '좋은 카드를 빼앗고 부하를 부릅니다. 여왕이 쓰러지면 부하도 떠납니다.',
  },
  do_not_disturb: {
    name: '깨우지 마시오',
    description: '세 턴 동안 잡니다. 준비를 마친 뒤 가장 센 일격으로 깨우세요.',
  },
  death_and_taxes: {
    name: '죽음과 세금',
    description: '하나는 서둘러 잡을 수 없고, 하나는 카드 비용을 올립니다. 공격을 나누세요.',
  },
  cold_season: {
    name: '감기 철',
    description: '맞을 때마다 재채기로 손의 카드를 날립니다. 공격은 마지막에 하세요.',
  },
  special_delivery: {
    name: '특급 배송',
    description: '소포는 째깍거리고, 모루는 잔 공격을 튕겨 냅니다.',
  },
  evening_bells: {
    name: '저녁 종소리',
    description: '가고일이 자는 동안 종이 임프를 부릅니다. 종부터 멈추세요.',
  },
  siege_train: {
    name: '공성 행렬',
    description: '세 번째 턴에 발사합니다. 그 턴에 몰아쳐 휘청이게 하세요.',
  },
  old_growth: { name: '고목의 잠', description: '두 턴 동안 자다가, 깨어나면 가시를 흩뿌립니다.' },
  larder: {
    name: '식료품 창고',
    description: '네 턴마다 식사를 합니다. 독이 많이 쌓였을수록 아픕니다.',
  },
  broadside: {
    name: '일제 포격',
    description: '세 턴마다 전 포문이 불을 뿜습니다. 휘청이게 하면 신호를 놓칩니다.',
  },
  cold_forge: {
    name: '거대한 대장간',
    description:
      '장갑이 잔 공격을 막습니다. 체력이 절반이 되면 벗겨지고, 큰 피해만이 망치를 멈춥니다.',
  },
  warrior_trial: {
    name: '노장의 가르침',
    description: '연타는 방패로 받고, 빈틈이 보일 때 되갚으세요.',
  },
  archer_trial: {
    name: '숲지기의 가르침',
    description: '시위를 당기는 동안 버티다가, 더 좋은 한 발로 사격을 끊으세요.',
  },
  magician_trial: {
    name: '대마법사의 가르침',
    description: '분신은 약하지만, 남겨 둘수록 큰 주문이 강해집니다.',
  },
  assassin_trial: {
    name: '그림자의 가르침',
    description: '같은 종류의 카드를 연달아 내면 응징합니다. 번갈아 내세요.',
  },
};
