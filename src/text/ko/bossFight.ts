import type * as english from '../en/bossFight';
import type { Translation } from '../translation';

export const grip: Translation<typeof english.grip> = {
  rout: {
    card: '도주 중',
    text: '가장 외따로 있는 히어로가 {{seconds}}초 동안 달아나며({{effect}}), 동료가 올 때까지 명령을 듣지 않습니다. 풀리면 {{every}}초 뒤에 또 울부짖습니다.',
    warn: '뭉치세요!',
    call: '동료를 보내세요!',
  },
  disarm: {
    card: '빈손',
    text: '무기를 훔쳐, {{anchor}}을 잡을 때까지 히어로 하나가 공격도 공격 카드도 쓰지 못합니다. 되찾으면 {{every}}초 뒤에 또 훔칩니다.',
    warn: '무기 조심!',
    call: '심부름꾼을 잡으세요!',
  },
  toss: {
    text: '가장 비싼 타워(없으면 바위)를 히어로에게 던져 공격력의 {{damage}}% 피해를 줍니다. 곁에 {{seconds}}초 서 있으면 타워가 다시 서고, {{every}}초 뒤에 또 던집니다.',
    warn: '머리 조심!',
    call: '곁에 서서 세우세요!',
  },
  thorns: {
    card: '버리기!',
    text: '카드 {{cards}}장에 가시가 돋아 쓸 수 없고, 손에 있으면 모든 히어로가 초당 체력 {{percent}}%를 잃습니다. 다 버리면 {{every}}초 뒤에 또 돋습니다.',
    warn: '가시가 돋습니다!',
    call: '가시 카드를 버리세요!',
  },
  gulp: {
    text: '턴마다 에너지를 {{energy}} 삼킵니다. 체력을 {{percent}}% 깎아 토해 낸 것을 주우면 {{every}}초 동안 멈춥니다.',
    warn: '에너지를 쓰세요!',
    call: '토할 때까지 때리세요!',
    fetch: '에너지를 주우세요!',
  },
  cocoon: {
    card: '고치 속',
    text: '히어로 하나가 묶여, {{anchor}}를 벨 때까지 꼼짝 못 하고 초당 체력 {{percent}}%를 잃습니다. 풀리면 {{every}}초 뒤에 또 묶습니다.',
    warn: '곁을 지키세요!',
    call: '고치를 베세요!',
  },
  freeze: {
    card: '얼었음',
    text: '카드 {{cards}}장이 얼어, {{anchor}}을 깨뜨릴 때까지 쓰지도 버리지도 못합니다. 녹으면 {{every}}초 뒤에 또 얼립니다.',
    warn: '지금 카드를 쓰세요!',
    call: '심장을 깨뜨리세요!',
  },
  flood: {
    text: '한 곳만 남기고 {{seconds}}초 동안 물에 잠기며, 물이 빠지면 {{every}}초 뒤에 또 차오릅니다. 물속의 히어로는 둔해지고({{effect}}) 다칩니다({{harm}}).',
    warn: '마른 땅으로!',
    call: '마른 땅에서 버티세요!',
  },
  hoard: {
    text: '골드를 모두 빼앗고 피해를 {{least}}% 덜 받습니다({{gold}}골드마다 1% 추가, 최대 {{most}}%). {{anchor}}를 부수면 {{every}}초 동안 멈춥니다.',
    warn: '골드를 쓰세요!',
    call: '금화 더미를 부수세요!',
  },
  jam: {
    text: '타워와 장치가 멈추고 수레가 초당 체력 {{percent}}%를 잃으며, {{worsensEvery}}초마다 {{percent}}%씩 더 잃습니다. 밸브 곁에 {{seconds}}초 서 있으면 뚫리고, {{every}}초 뒤에 또 막힙니다.',
    warn: '밸브로 달리세요!',
    call: '밸브를 돌리세요!',
  },
  chain: {
    text: '{{seconds}}초 안에 {{anchor}}를 못 끊으면 수레가 낭떠러지로 끌려가 체력 {{percent}}%를 잃습니다. 끝나면 {{every}}초 뒤에 또 끌어갑니다.',
    warn: '수레를 노립니다!',
    call: '사슬을 끊으세요!',
    countdown: '낭떠러지까지 {{seconds}}초',
  },
};

export const bossScene: Translation<typeof english.bossScene> = {
  skip: '건너뛰기',
  fallen: '{{name}} 격파',
  powers: '권능',
  broken: '{{name}} (파괴됨)',
  inFrontier: '변경 방어에서',
  greeting: {
    alpha_wolf: '서열에 관해서라면 할 말이 많은 늑대입니다.',
    bandit_queen: '“돈이냐 목숨이냐. 농담이야. 칼 내놔.”',
    ogre_king: '“탑 좋네. 날기도 하나?”',
    elder_treant: '“그 카드들, 나무였을 적부터 알고 지냈다.”',
    frost_troll: '“통행료는 점심 한 끼. 너희는 네 끼쯤 되겠다.”',
    spider_matriarch: '“저녁 먹고 가렴. 사양 말고. 가만히 있어.”',
    lich_queen: '“손이 차면 마음이 따뜻하다지. 내 건 저기 뒀어.”',
    drowned_admiral: '배와 운명을 함께한 뒤로 그 얘기만 합니다.',
    ember_drake: '“훔치는 게 아니다. 자산 통합이다.”',
    forge_colossus: '무사고 400년. 오늘의 사고는 여러분입니다.',
    demon_king: '“여기 주차하시면 안 됩니다.”',
  },
  farewell: {
    alpha_wolf: '무리는 곧 보궐 선거를 치릅니다.',
    bandit_queen: '그래도 다들 주머니를 확인합니다.',
    ogre_king: '왕좌가 비었습니다. 많이 찌그러진 채로.',
    elder_treant: '땔감 걱정은 덜었습니다.',
    frost_troll: '뭘 잘못 먹은 모양입니다.',
    spider_matriarch: '유족으로는 자녀 9천 마리가 있습니다.',
    lich_queen: '“또야?”',
    drowned_admiral: '수장만은 말아 달라고 합니다.',
    ember_drake: '갈 때는 빈손이었습니다.',
    forge_colossus: '보증 기간은 어제까지였습니다.',
    demon_king: '“용사는… 태어나지 않았을 텐데…”',
  },
};

export const bossBlow: Translation<typeof english.bossBlow> = {
  once: '{{every}}초마다 {{pattern}} 공격력의 {{damage}}% 피해를 줍니다.',
  volley:
    '{{every}}초마다 {{amount}}번 연달아 {{pattern}} 매번 공격력의 {{damage}}% 피해를 줍니다.',
  pattern: {
    aim: '히어로 하나의 발밑을 노려',
    eachHero: '모든 히어로의 발밑을 노려',
    self: '주변을 내리쳐',
    ring: '가운데만 안전한 넓은 고리를 일으켜',
    line: '히어로 하나를 일직선으로 노려',
    fan: '모든 히어로를 일직선으로 노려',
    charge: '히어로에게 돌진해',
  },
  stun: '맞으면 {{seconds}}초간 기절합니다',
  hinder: '맞으면 {{seconds}}초간 약해집니다({{effect}})',
  pool: '맞은 자리에는 초당 {{damage}}% 피해를 주는 웅덩이가 {{seconds}}초간 남습니다',
  summon: '부하({{enemy}}) {{amount}}마리도 불러냅니다',
  other: '추가 효과가 따릅니다({{effect}})',
  both: '{{first}}. {{second}}',
  sentence: '{{effect}}.',
};
