import type { BattleKind } from '../battle';
import type { KindId } from './battleKind';
import { BOSS } from './boss';
import { BREAKDOWN } from './errands/breakdown';
import { NIGHT } from './errands/night';
import { RAID } from './errands/raid';
import { RESCUE } from './errands/rescue';
import { ESCORT } from './escort/escort';
import { HOLD } from './hold';

export const BATTLE_KINDS: Readonly<Record<KindId, BattleKind>> = {
  hold: HOLD,
  escort: ESCORT,
  raid: RAID,
  breakdown: BREAKDOWN,
  rescue: RESCUE,
  night: NIGHT,
  boss: BOSS,
};
