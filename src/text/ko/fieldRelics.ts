import type * as english from '../en/fieldRelics';
import type { Translation } from '../translation';

export const fieldRelics: Translation<typeof english.fieldRelics> = {
  signal_flare: { name: '신호탄' },
  brass_gears: { name: '황동 톱니' },
  spotters_lens: { name: '관측병의 망원경' },
  masons_trowel: { name: '석공의 흙손' },
  alchemists_purse: { name: '연금술사의 지갑' },
  drill_manual: { name: '제식 교범' },
  growth_chart: { name: '성장의 씨앗' },
  victory_laurel: { name: '승리의 월계관' },
  herald_horn: { name: '전령의 뿔피리' },
  spiked_wheels: { name: '가시 바퀴' },
  tinkers_kit: { name: '땜장이 공구함' },
  dancing_shoes: { name: '춤추는 신발' },
  captains_whistle: { name: '대장의 호루라기' },
  powder_keg: { name: '화약통' },
};
