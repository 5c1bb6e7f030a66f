import type * as english from '../en/packs';
import type { Translation } from '../translation';

export const pack: Translation<typeof english.pack> = {
  goblin_mob: {
    name: '고블린 떼거리',
    description: '두 줄로 섰을 뿐 계획은 없습니다. 한꺼번에 치세요.',
  },
  skirmish_line: { name: '척후대', description: '칼잡이가 앞을 막는 동안 궁수들이 편히 쏩니다.' },
  wolf_wedge: { name: '늑대 쐐기진', description: '빠르고, 용사 하나가 막기엔 너무 넓습니다.' },
  wolf_jaws: { name: '늑대의 아가리', description: '양쪽에서 동시에 물어 옵니다.' },
  slime_drive: {
    name: '슬라임 몰이',
    description: '지금은 셋, 곧 아홉입니다. 광역기를 아껴 두세요.',
  },
  bat_cloud: { name: '박쥐 구름', description: '길도 벽도 전사도 아랑곳하지 않습니다.' },
  night_raid: { name: '야습대', description: '두 편대가 모두 수레 천막만 노립니다.' },
  longbows: { name: '장궁대', description: '딱 닿지 않는 곳에 멈춰 섭니다. 직접 잡으러 가세요.' },
  purse_snatchers: {
    name: '소매치기단',
    description: '둘이 시비를 거는 사이 여섯이 주머니를 텁니다.',
  },
  wheel_biters: {
    name: '바퀴 물어뜯기',
    description: '고블린이 시간을 끄는 동안 늑대는 수레로 달립니다.',
  },
  shield_wall: {
    name: '방패벽',
    description: '갑옷 뒤에서 화살이 날아옵니다. 돌아 들어가거나 마법을 쓰세요.',
  },
  shamans_guard: {
    name: '주술사 호위대',
    description: '주술사가 쓰러지기 전엔 앞줄도 쓰러지지 않습니다.',
  },
  powder_train: { name: '화약 수송대', description: '시끄러운 쪽은 미끼입니다. 화약통을 보세요.' },
  short_fuses: { name: '짧은 도화선', description: '화약통은 양쪽에서 오고 수레는 하나뿐입니다.' },
  slime_nursery: { name: '슬라임 보육원', description: '불행히도 돌봐 주는 자가 있습니다.' },
  bone_phalanx: {
    name: '해골 방진',
    description: '화살은 갈비뼈 사이로 빠집니다. 넓은 것으로 치세요.',
  },
  grave_shift: { name: '묘지 야간조', description: '뒷줄이 살아 있는 한 앞줄은 계속 충원됩니다.' },
  spider_pincer: { name: '거미 집게진', description: '물린 용사는 반대편에 제때 가지 못합니다.' },
  web_line: { name: '거미줄 대열', description: '먼저 발을 묶고, 나머지는 그다음에 옵니다.' },
  harpy_wing: {
    name: '하피 편대',
    description: '가장 가까운 용사를 덮칩니다. 누가 맞을지 고르세요.',
  },
  roof_thieves: { name: '지붕 도둑', description: '두 편대가 머리 위를 넘어 수레로 갑니다.' },
  hog_hedge: { name: '가시 울타리', description: '멀리서 치지 않으면 되받아칩니다.' },
  fox_feint: { name: '여우의 속임수', description: '넷이 놀아 주는 사이 다섯이 수레를 텁니다.' },
  pale_procession: { name: '창백한 행렬', description: '조문객에겐 마법을, 사제에겐 칼을 쓰세요.' },
  colour_guard: { name: '군기 호위대', description: '깃발이 쓰러지면 주변이 모두 넋을 놓습니다.' },
  hags_coven: { name: '할멈 모임', description: '돼지 뒤에 숨어 타워를 얼립니다.' },
  ice_wall: { name: '얼음 장벽', description: '느리고 두껍고, 누군가를 숨기고 있습니다.' },
  battering_herd: {
    name: '공성 매머드 떼',
    description: '해골은 맞으라고 세운 겁니다. 매머드를 치세요.',
  },
  tusk_and_tusk: {
    name: '양쪽 엄니',
    description: '매머드가 양쪽에 하나씩, 그 사이에 수레가 있습니다.',
  },
  imp_rabble: {
    name: '임프 패거리',
    description: '대형은 첫 놈이 순간이동할 때까지만 유지됩니다.',
  },
  imp_ambush: { name: '임프 매복', description: '양쪽에서 나타나 막아선 용사를 그냥 지나칩니다.' },
  hound_drive: {
    name: '사냥개 몰이',
    description: '다친 개가 더 빨리 뭅니다. 시작했으면 끝내세요.',
  },
  twin_leashes: { name: '두 갈래 목줄', description: '양쪽 목줄이 동시에 풀립니다.' },
  stone_flight: { name: '석상 편대', description: '날개 달린 갑옷입니다. 마법으로 떨어뜨리세요.' },
  fire_choir: { name: '불의 성가대', description: '손 닿지 않는 뒷줄에서 노래합니다.' },
  rolling_barrage: { name: '이동 포격', description: '어디에 서 있든, 다른 데 서세요.' },
  hot_trail: { name: '달궈진 자국', description: '서두르지 않지만 지나간 길이 불탑니다.' },
  ember_clutch: { name: '불씨 둥지', description: '두 번씩 잡아야 합니다. 알을 놓치지 마세요.' },
  staring_contest: { name: '눈싸움', description: '눈이 용사를 고르면 나머지는 개가 합니다.' },
  iron_vanguard: { name: '강철 선봉대', description: '앞줄엔 마법을, 뒷줄엔 칼을 쓰세요.' },
  siege_train: {
    name: '공성 행렬',
    description: '누군가 나가서 막을 때까지 멀리서 수레를 포격합니다.',
  },
  crossfire: { name: '십자 포화', description: '멀리 떨어진 포 두 문. 인원을 나눠야 합니다.' },
  black_escort: { name: '검은 호위대', description: '포수에게 방패와 조준할 눈까지 붙었습니다.' },
  magpie_mischief: { name: '까치 떼', description: '카드를 노립니다. 떨어뜨리면 돌려받습니다.' },
  burr_tumble: { name: '덤불 행렬', description: '앞에는 가시, 뒤에는 포자. 멀리서 처리하세요.' },
  reading_circle: {
    name: '독서 모임',
    description: '멧돼지에 한눈파는 사이 책벌레가 버린 카드를 먹습니다.',
  },
  tax_office: { name: '세무서', description: '징수관이 보초 뒤에서 카드 비용을 올립니다.' },
  sick_bay: { name: '병동', description: '재채기가 시작되기 전에 카드를 내세요.' },
  night_mail: { name: '야간 우편', description: '앞에는 중량 화물, 뒤에는 째깍거리는 소포.' },
  carillon: { name: '종소리 행렬', description: '종을 멈추기 전에는 임프가 끊이지 않습니다.' },
};
