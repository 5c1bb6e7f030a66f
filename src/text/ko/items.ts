import type * as english from '../en/items';
import type { Translation } from '../translation';

export const item: Translation<typeof english.item> = {
  iron_sword: { name: '강철 검' },
  hunting_bow: { name: '사냥꾼의 활' },
  oak_staff: { name: '참나무 지팡이' },
  flame_sword: { name: '화염의 검' },
  viper_fang: { name: '독사의 송곳니' },
  storm_hammer: { name: '폭풍 망치' },
  leather_vest: { name: '가죽 조끼' },
  chain_mail: { name: '사슬 갑옷' },
  sage_robe: { name: '현자의 로브' },
  thorn_plate: { name: '가시 갑옷' },
  troll_hide: { name: '트롤 가죽' },
  aegis_plate: { name: '수호의 갑옷' },
  worn_boots: { name: '낡은 장화' },
  iron_greaves: { name: '강철 각반' },
  wind_boots: { name: '바람의 장화' },
  scout_boots: { name: '정찰병의 장화' },
  quake_boots: { name: '지진의 장화' },
  midas_boots: { name: '황금 장화' },
};
