import type * as english from '../en/battlefields';
import type { Translation } from '../translation';

export const battlefield: Translation<typeof english.battlefield> = {
  battle_map_01: { name: '돌길' },
  battle_map_02: { name: '굽이진 숲길' },
  battle_map_03: { name: '두 갈래 오솔길' },
  battle_map_04: { name: '눈 덮인 고갯길' },
  battle_map_05: { name: '바위 갈림길' },
  battle_map_06: { name: '북녘 길' },
  battle_map_07: { name: '잿더미 굽잇길' },
  battle_map_08: { name: '불타는 언덕' },
  battle_map_09: { name: '네 개의 관문' },
};
