import type * as english from '../en/duelRelics';
import type { Translation } from '../translation';

export const duelRelics: Translation<typeof english.duelRelics> = {
  venom_vial: { name: '독약병' },
  plague_mask: { name: '역병 가면' },
  war_drum: { name: '전쟁 북' },
  bramble_crown: { name: '가시 왕관' },
  tortoise_charm: { name: '거북 부적' },
  hawk_feather: { name: '매의 깃털' },
  vampire_tooth: { name: '흡혈귀의 이빨' },
  smoke_pouch: { name: '연막 주머니' },
  cursed_hourglass: { name: '저주받은 모래시계' },
  echo_bell: { name: '메아리 종' },
  shield_spike: { name: '방패 가시' },
  hex_doll: { name: '저주 인형' },
  whetstone: { name: '숫돌' },
  sleeve_joker: { name: '소매 속 조커' },
  cracked_locket: { name: '금 간 로켓 목걸이' },
  leech_jar: { name: '거머리 단지' },
  glass_heart: { name: '유리 심장' },
  headsmans_hood: { name: '망나니의 두건' },
  grudge_mirror: { name: '원한의 거울' },
  bitter_incense: { name: '독향' },
  prayer_beads: { name: '염주' },
  iron_fist: { name: '무쇠 주먹' },
};
