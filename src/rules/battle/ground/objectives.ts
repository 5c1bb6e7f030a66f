import type { Objective } from '../battle';
import type { BattleSetup } from '../setup';

export const OBJECTIVES: Readonly<Record<BattleSetup['objective']['kind'], Objective>> = {
  wagon: { hasWagon: true, lostAs: 'wagon_destroyed' },
  lives: { hasWagon: false, lostAs: 'no_lives' },
};
