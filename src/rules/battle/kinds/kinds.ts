import type { BattleKind, KindId } from './battleKind';
import { BOSS } from './boss';
import { HOLD } from './hold';

export const BATTLE_KINDS: Readonly<Record<KindId, BattleKind>> = {
  hold: HOLD,
  boss: BOSS,
};
