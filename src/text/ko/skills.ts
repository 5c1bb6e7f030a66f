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
};

export const starUpgrade: Translation<typeof english.starUpgrade> = {
  armoury: { name: '무기고' },
  lookouts: { name: '망루' },
  drill_yard: { name: '연병장' },
  masons: { name: '석공 조합' },
  brimstone: { name: '유황' },
  war_horn: { name: '전쟁 나팔' },
};
