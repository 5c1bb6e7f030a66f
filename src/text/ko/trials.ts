import type * as english from '../en/trials';
import type { Translation } from '../translation';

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
    description: '작은 놈들이 뱉는 독은 방어로 막을 수 없습니다.',
  },
  orc_and_shaman: {
    name: '완력과 주술',
    description: '주술사가 살아 있는 한 오크는 계속 강해지고 회복합니다.',
  },
  powder_party: {
    name: '화약통',
    description: '화약통은 세 번째 턴에 터집니다. 공병을 잡거나 단단히 막으세요.',
  },
  wolf_pack: { name: '늑대 무리', description: '우두머리가 울부짖으면 둘 다 강해집니다.' },
  ogre_court: {
    name: '오우거의 뜰',
    description: '포효한 뒤에 강타가 옵니다. 체력이 절반이 되면 날뜁니다.',
  },
  stampede: { name: '매머드의 돌진', description: '돌진을 버틴 뒤, 휘청이는 틈에 공격하세요.' },
  bone_march: { name: '해골의 행진', description: '강령술사가 뒤에서 망자들을 지키고 부립니다.' },
  frozen_nest: {
    name: '얼어붙은 둥지',
    description: '하피는 한 바퀴 돌 때마다 세 번의 발톱질이 날카로워집니다.',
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
  black_guard: { name: '검은 근위대', description: '흑마법사의 저주 뒤에 기사의 검이 떨어집니다.' },
  eye_and_bomb: {
    name: '눈과 폭탄',
    description: '세 번째 턴에 외눈이 노려보고, 곧바로 폭탄이 떨어집니다.',
  },
  cinder_nest: {
    name: '잿불 둥지',
    description: '다친 불새는 두 턴 뒤 되살아납니다. 그 전에 끝내세요.',
  },
  troll_bridge: {
    name: '트롤의 다리',
    description: '스스로 회복하고, 네 번 맞을 때마다 더 사나워집니다.',
  },
  winter_throne: {
    name: '겨울 왕좌',
    description: '여왕이 독을 뿌리고 생명을 빠는 동안 호위병은 강해집니다.',
  },
  drakes_lair: {
    name: '드레이크의 굴',
    description: '불을 뿜기 전에 숨을 들이쉬고, 체력이 절반이 되면 날아오릅니다.',
  },
  demon_throne: {
    name: '마왕의 옥좌',
    description: '체력이 절반이 되면 모든 해로운 효과를 떨치고 본색을 드러냅니다.',
  },
};
