import type * as english from '../en/skills';
import type { Translation } from '../translation';

export const skill: Translation<typeof english.skill> = {
  reinforcements: { name: '증원군', description: '농부들이 달려와 길을 막습니다.' },
  rain_of_fire: { name: '불의 비', description: '운석이 떨어져 땅을 불태웁니다.' },
  iron_will: { name: '강철 의지', description: '좀처럼 다치지도, 지치지도 않습니다.' },
  ground_slam: { name: '대지 강타', description: '몰려드는 적의 발을 묶습니다.' },
  last_bastion: { name: '최후의 보루', description: '전열을 지키며 적을 휩씁니다.' },
  hawk_eye: { name: '매의 눈', description: '더 멀리 보고, 갑옷의 틈을 찾아냅니다.' },
  pinning_arrow: { name: '속박의 화살', description: '전장 어디에 있든 적 하나를 못 박습니다.' },
  arrow_storm: { name: '화살 폭풍', description: '길 위의 하늘을 화살로 뒤덮습니다.' },
  ley_lines: { name: '마력의 맥', description: '주문과 스킬이 더 빨리 돌아옵니다.' },
  rime_circle: { name: '서리 고리', description: '적을 타워 아래에 더 오래 붙잡아 둡니다.' },
  starfall: { name: '별똥별', description: '적의 머리 위로 별을 끌어내립니다.' },
  cutpurse: { name: '소매치기', description: '주머니가 찬 채로 쓰러지는 적은 없습니다.' },
  venom_flask: { name: '맹독 병', description: '어떤 갑옷도 막지 못하는 독구름입니다.' },
  death_sentence: { name: '사형 선고', description: '치명적인 일격 뒤에 광란이 이어집니다.' },
  beehive: { name: '벌통', description: '걷어차면 벌들이 지나가던 쪽에 화풀이를 합니다.' },
  alarm_bell: { name: '경종', description: '성문 앞의 적을 걷든 날든 모두 기절시킵니다.' },
  sluice: { name: '수문', description: '두 다리 위의 적을 왔던 길로 쓸어 보냅니다.' },
  sleeping_troll: {
    name: '잠자는 트롤',
    description: '깨우면 굽잇길을 두들겨 댑니다. 누가 깨웠는지는 묻지 않습니다.',
  },
  rockfall: { name: '낙석', description: '아래에 있는 적을 깔아뭉개고 길을 돌무더기로 덮습니다.' },
  drawbridge: { name: '도개교', description: '올려 두면 적은 먼 길로 돌아가야 합니다.' },
  ships_gun: {
    name: '난파선 함포',
    description: '난파선에 하나 남은 대포가 해변을 겨누고 있습니다.',
  },
  signpost: {
    name: '이정표',
    description: '돌려놓으면 모두 서쪽으로 갑니다. 악마도 표지판은 믿습니다.',
  },
  toll_gate: { name: '통행료 관문', description: '차단봉을 내리면 줄을 서서 돈을 냅니다.' },
  war_drum: { name: '전쟁 북', description: '모든 타워와 병사가 북소리에 맞춰 빨라집니다.' },
  crucible: { name: '도가니', description: '합류점에 쏟아부으면 갑옷이 촛농처럼 녹습니다.' },
  dawn_mirror: {
    name: '여명의 거울',
    description: '첫 교차로에 햇빛을 비춥니다. 빛에 닿은 적은 쉽게 무너집니다.',
  },
};

export const starUpgrade: Translation<typeof english.starUpgrade> = {
  armoury: { name: '무기고' },
  lookouts: { name: '망루' },
  drill_yard: { name: '연병장' },
  masons: { name: '석공 조합' },
  brimstone: { name: '유황' },
  war_horn: { name: '전쟁 나팔' },
};
