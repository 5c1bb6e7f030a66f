import type * as english from '../en/battlefields';
import type { Translation } from '../translation';

export const battlefield: Translation<typeof english.battlefield> = {
  arena_alpha_wolf: { name: '달빛 어린 늑대굴' },
  arena_bandit_queen: { name: '산적 야영지' },
  arena_ogre_king: { name: '잔치 마당' },
  arena_elder_treant: { name: '뿌리 얽힌 숲' },
  arena_frost_troll: { name: '통행세 다리' },
  arena_spider_matriarch: { name: '거미줄 동굴' },
  arena_lich_queen: { name: '얼음 궁정' },
  arena_drowned_admiral: { name: '난파선의 만' },
  arena_ember_drake: { name: '보물 둥지' },
  arena_forge_colossus: { name: '주조장' },
  arena_demon_king: { name: '옥좌의 전당' },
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
