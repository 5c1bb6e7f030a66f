import type { BattleKind } from '../battle';
import { phrase } from '../../core/phrase';
import { areWavesOver } from '../waves/waves';

/** The wagon stands, and the waves are to be cleared. */
export const HOLD: BattleKind = {
  open: () => ({ kind: 'hold' }),
  isWon: (battle) => areWavesOver(battle),
  goal: ({ state, setup }) => ({
    says: phrase('goal.hold'),
    done: state.waves.filter((wave) => wave.cleared).length,
    total: setup.waves.length,
  }),
};
