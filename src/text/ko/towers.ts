import type * as english from '../en/towers';
import type { Translation } from '../translation';

export const tower: Translation<typeof english.tower> = {
  archer_1: { name: '궁수 타워', description: '빠른 물리 공격. 비행 적도 맞힙니다.' },
  archer_2: { name: '궁수 초소', description: '빠른 물리 공격. 비행 적도 맞힙니다.' },
  archer_3: { name: '장궁 요새', description: '빠른 물리 공격. 비행 적도 맞힙니다.' },
  marksman: { name: '저격수 망루', description: '아주 먼 거리에서 묵직한 한 발을 쏩니다.' },
  thornwood: { name: '가시나무 숲', description: '쉴 새 없이 가시를 퍼붓습니다.' },
  barracks_1: { name: '병영', description: '병사들이 지상의 적을 붙잡아 둡니다.' },
  barracks_2: { name: '위병소', description: '병사들이 지상의 적을 붙잡아 둡니다.' },
  barracks_3: { name: '기사 회관', description: '병사들이 지상의 적을 붙잡아 둡니다.' },
  paladin_hall: { name: '성기사단', description: '두꺼운 갑옷으로 좀처럼 뚫리지 않습니다.' },
  berserker_lodge: { name: '광전사 막사', description: '갑옷은 없지만 강하고, 금방 돌아옵니다.' },
  mage_1: { name: '마법사 타워', description: '갑옷을 무시하는 마법탄. 비행 적도 맞힙니다.' },
  mage_2: { name: '숙련자의 탑', description: '갑옷을 무시하는 마법탄. 비행 적도 맞힙니다.' },
  mage_3: { name: '대마법사의 탑', description: '갑옷을 무시하는 마법탄. 비행 적도 맞힙니다.' },
  arcanist: { name: '비전술사의 탑', description: '가장 강력한 마법탄을 한 발씩 쏩니다.' },
  frost_spire: { name: '서리 첨탑', description: '빠른 마법탄으로 적을 느리게 만듭니다.' },
  artillery_1: { name: '포병', description: '방어력 절반을 무시하는 범위 공격. 지상 전용.' },
  artillery_2: { name: '사석포', description: '방어력 절반을 무시하는 범위 공격. 지상 전용.' },
  artillery_3: { name: '곡사포', description: '방어력 절반을 무시하는 범위 공격. 지상 전용.' },
  big_cannon: { name: '거포', description: '느리지만 넓게 터지는 거대한 포탄. 지상 전용.' },
  storm_coil: { name: '폭풍 코일', description: '번개로 여러 적을 동시에 칩니다. 지상 전용.' },
};

export const towerAbility: Translation<typeof english.towerAbility> = {
  snipers_shot: { name: '저격' },
  piercing_round: { name: '철갑탄' },
  venom_tips: { name: '독가시' },
  grasping_roots: { name: '옭아매는 뿌리' },
  lay_on_hands: { name: '치유의 손길' },
  holy_strike: { name: '신성한 일격' },
  whirlwind: { name: '회오리 베기' },
  bloodlust: { name: '피의 갈망' },
  death_ray: { name: '죽음의 광선' },
  banishment: { name: '추방' },
  blizzard: { name: '눈보라' },
  brittle_ice: { name: '살얼음' },
  burning_pitch: { name: '불타는 역청' },
  concussion: { name: '충격탄' },
  forked_bolt: { name: '갈래 번개' },
  static_field: { name: '전기장' },
};

export const soldier: Translation<typeof english.soldier> = {
  farmer: { name: '농민병' },
  militia: { name: '민병' },
  footman: { name: '보병' },
  knight: { name: '기사' },
  paladin: { name: '성기사' },
  berserker: { name: '광전사' },
  merchant: { name: '상인' },
  herbalist: { name: '약초꾼' },
  wheelwright: { name: '수레 장인' },
  veteran: { name: '노병' },
  armed_veteran: { name: '복귀한 노병' },
};
