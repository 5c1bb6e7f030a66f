import { areWavesOver } from '../waves/waves';
import type { BattleKind } from './battleKind';

/** The wagon stands, and the waves are to be cleared. */
export const HOLD: BattleKind = {
  open: () => ({ kind: 'hold' }),
  isWon: (battle) => areWavesOver(battle),
};
