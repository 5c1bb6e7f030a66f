import type { EscortTuning } from '../rules/battle/kinds/escort/road';
import { fixture } from './enemies/enemy';
import type { EnemyPiece } from './pieces';

export const BARRICADE: EnemyPiece = fixture({
  id: 'barricade',
  art: { figure: 'barricade' },
  hp: 155,
  radius: 30,
});

export const ESCORT_TUNING: EscortTuning = {
  // About half a hero's pace, so that one who is sent ahead gets there with time to spare.
  wagonSpeed: 72,
  touch: { reach: 36, brush: 6, seconds: 0.4 },
  barricade: { enemyId: BARRICADE.id },
  work: { seconds: 7, reach: 50, hinderedWithin: 60 },
  ambush: { share: 60, tilesOff: 5 },
  horde: { headStart: 104, seconds: 90, interval: 2, tilesBack: 12, swellsEvery: 10 },
};
