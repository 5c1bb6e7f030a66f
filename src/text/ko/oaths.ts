import type * as english from '../en/oaths';
import type { Translation } from '../translation';

export const oath: Translation<typeof english.oath> = {
  constancy: { name: '지조', description: '처음 본 장화와 끝까지 간다.' },
  temperance: { name: '금주', description: '들고 다니는 건 괜찮다. 짤랑거리는 소리가 좋으니까.' },
  patience: { name: '인내', description: '다음 카드는 올 때가 되면 온다.' },
  poverty: { name: '청빈', description: '교단이 감사를 전하며, 별관을 짓고 있다.' },
  bravado: { name: '호언', description: '“쉽네.” 모두가 듣는 데서 그렇게 말했다.' },
  rust: { name: '녹슨 날', description: '할아버지도 이걸로 충분하셨다. 돌아가시긴 했지만.' },
  vigil: { name: '철야', description: '잠은 후회할 맹세가 없는 사람이나 자는 것.' },
  chivalry: { name: '기사도', description: '여럿이 하나를 치자니 영 떳떳하지 못해서.' },
  provocation: { name: '도발', description: '상대 어머니의 안부를 물었다.' },
  humility: { name: '겸손', description: '주는 대로 받고, 고맙다고 한다.' },
  haste: { name: '속전', description: '뒤에 약속이 있다고 말해 버렸다.' },
  mourning: { name: '애도', description: '무르기에는 추도사가 너무 훌륭했다.' },
  inheritance: { name: '유산', description: '삼촌이 가진 것을 전부 남겨 주셨다.' },
  austerity: { name: '긴축', description: '건축 허가 심사 결과가 나왔다.' },
  turmoil: { name: '격변', description: '놀라게 해 달라고 했더니 자연이 성의를 보였다.' },
  brevity: { name: '간결', description: '덜.' },
};

export const boon: Translation<typeof english.boon> = {
  echo: { name: '메아리', description: '골짜기는 먼저 말한 쪽 편을 든다.' },
  understudies: { name: '대역', description: '타워들이 어깨너머로 대사를 다 외웠다.' },
  long_arms: { name: '긴 팔', description: '재단사에게는 말해 두었다.' },
  polish: { name: '광내기', description: '누군가 밤새 헝겊을 들고 있었다.' },
  tailwind: { name: '순풍', description: '웬일로 날씨가 지도를 읽었다.' },
  nest_egg: { name: '비상금', description: '궂은 웨이브를 위해 조금 떼어 두었다.' },
  follow_through: { name: '여세', description: '남기면 아깝다.' },
  sound_money: { name: '알뜰 살림', description: '영수증을 챙겨 두었다.' },
};

export const oathTerm: Translation<typeof english.oathTerm> = {
  rerollsBarred: '전투 중 장비 목록을 리롤할 수 없습니다',
  towerLimit: '타워를 한 번에 {{amount}}개까지만 세울 수 있습니다',
  extraMutations_other: '모든 웨이브에 변이가 {{amount}}개 더 붙습니다',
  fourthPower: '보스가 맞대결로도 깰 수 없는 네 번째 권능, {{power, 을/를}} 씁니다',
  dareForfeit: '내기에 지면 수레가 최대 체력의 {{amount}}%를 잃되, 1은 남습니다',
  fallenStayDown: '쓰러진 히어로는 이번 장이 끝날 때까지 부활할 수 없습니다',
  smithsBarred: '마을에서 카드와 장비를 강화할 수 없습니다',
  fewerCardOptions: '카드 보상의 선택지가 {{amount}}장 줄어듭니다',
  startingCurses_other: '덱에 저주 ‘{{curse}}’ {{amount}}장을 넣고 출발합니다',
  restsBarred: '휴식에서 회복할 수 없습니다',
  upgradesBarred: '휴식에서 카드를 강화할 수 없고, 보상 카드도 강화되어 나오지 않습니다',
  foesDesperate: '체력이 절반일 때 발악하는 적이 처음부터 발악합니다',
  foesGrowAfter: '{{amount}}턴 뒤부터 적이 매 턴 괴력을 1 얻습니다',
};

export const oaths: Translation<typeof english.oaths> = {
  title: '맹세',
  rank: '랭크 {{rank}}',
  score: '점수 ×{{times}}',
  suggest: '랭크에 맞는 맹세 추천',
  intro: '아무도 시키지 않았습니다. 직접 고르거나, 밀어서 추천받으세요.',
  none: '맹세 없음.',
  boon: '축복',
  done: '맹세합니다',
  noRest: '잠들지 않기로 맹세했습니다. 덱을 그대로 두고 떠납니다.',
};
